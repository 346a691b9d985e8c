import java.util.*;

public class Main {
    static int[][] dirs = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static class Node {
        int[][] map = new int[3][3];
        int x, y, g, h;

        void count() {
            h = 0;
            for (int i = 0; i < 3; i++)
                for (int j = 0; j < 3; j++)
                    if (map[i][j] != 0)
                        h += Math.abs((map[i][j] - 1) / 3 - i) + Math.abs((map[i][j] - 1) % 3 - j);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Node s = new Node();
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++) {
                s.map[i][j] = in.nextInt();
                if (s.map[i][j] == 0) { s.x = i; s.y = j; }
            }
        s.count();
        Queue<Node> open = new PriorityQueue<>(new Comparator<Node>() {
            public int compare(Node a, Node b) { return (a.g + a.h) - (b.g + b.h); }
        });
        Set<String> close = new HashSet<>();
        open.add(s);
        int ans = -1;
        while (!open.isEmpty() && close.size() < 200000) {
            Node n = open.poll();
            if (!close.add(Arrays.deepToString(n.map))) continue;
            if (n.h == 0) { ans = n.g; break; }
            for (int k = 0; k < dirs.length - 1; k++) { // 四个方向
                Node m = new Node();
                m.x = n.x + dirs[k][0];
                m.y = n.y + dirs[k][1];
                if (m.x < 0 || m.x > 2 || m.y < 0 || m.y > 2) continue;
                for (int i = 0; i < 3; i++) m.map[i] = n.map[i].clone();
                m.map[n.x][n.y] = m.map[m.x][m.y];
                m.map[m.x][m.y] = 0;
                m.g = n.g + 1;
                m.count();
                if (!close.contains(Arrays.deepToString(m.map))) open.add(m);
            }
        }
        System.out.println(ans);
    }
}
