package shiyan;

import java.util.Arrays;

/** 八数码的一个状态 */
public class State implements Comparable<State> {
    static final int[][] TARGET = {{1, 2, 3}, {8, 0, 4}, {7, 6, 5}};
    private static final int[] ROW = {1, 0, 0, 0, 1, 2, 2, 2, 1};
    private static final int[] COL = {1, 0, 1, 2, 2, 2, 1, 0, 0};
    int[][] num;
    int depth, juli, x, y;
    State parent;

    State(int[][] num, State parent) {
        this.num = num;
        setParent(parent);
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                if (num[i][j] == 0) {
                    x = i;
                    y = j;
                } else {
                    juli += Math.abs(ROW[num[i][j]] - i) + Math.abs(COL[num[i][j]] - j);
                }
            }
        }
    }

    void setParent(State p) {
        parent = p;
        depth = p == null ? 0 : p.depth + 1;
    }

    /** 移动空格，出界返回null */
    State move(int dx, int dy) {
        if (x + dx < 0 || x + dx > 2 || y + dy < 0 || y + dy > 2) return null;
        int[][] t = {num[0].clone(), num[1].clone(), num[2].clone()};
        t[x][y] = t[x + dx][y + dy];
        t[x + dx][y + dy] = 0;
        return new State(t, this);
    }

    void printRoute() {
        if (parent != null) parent.printRoute();
        for (int[] r : num) System.out.println(r[0] + " " + r[1] + " " + r[2]);
        System.out.println();
    }

    @Override
    public boolean equals(Object o) {
        return Arrays.deepEquals(num, ((State) o).num);
    }

    @Override
    public int compareTo(State o) {
        return (depth + juli) - (o.depth + o.juli);
    }
}
