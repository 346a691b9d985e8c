package astar;

import java.util.ArrayList;

class Node {
    int[][] map;
    Node pre;
    int g, h;

    Node(int[][] map, Node pre, int h) {
        this.map = map;
        this.pre = pre;
        this.h = h;
        if (pre != null) g = pre.g + 1;
    }

    public int getF() {
        return g + h;
    }

    ArrayList<int[][]> children() {
        ArrayList<int[][]> list = new ArrayList<>();
        int[] d = {0, 1, 0, -1, 0};
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++)
                for (int k = 0; k < 4 && map[i][j] == 0; k++) {
                    int x = i + d[k], y = j + d[k + 1];
                    if (x < 0 || x > 2 || y < 0 || y > 2) continue;
                    int[][] m = {map[0].clone(), map[1].clone(), map[2].clone()};
                    m[i][j] = m[x][y];
                    m[x][y] = 0;
                    list.add(m);
                }
        return list;
    }
}
