package ai.lab1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Board implements Comparable<Board> {
    final int[] num;
    final Board parent;
    int g, h;

    Board(int[] num, Board parent, int[] target) {
        this.num = num;
        this.parent = parent;
        g = parent == null ? 0 : parent.g + 1;
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 9; j++)
                if (num[i] != 0 && num[i] == target[j]) h += apart(i, j);
    }

    static int apart(int i, int j) {
        return Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
    }

    List<Board> successors(int[] target) {
        List<Board> list = new ArrayList<>();
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 9; j++)
                if (num[i] == 0 && apart(i, j) == 1) {
                    int[] copy = num.clone();
                    copy[i] = copy[j];
                    copy[j] = 0;
                    list.add(new Board(copy, this, target));
                }
        return list;
    }

    @Override public int compareTo(Board o) { return g + h - o.g - o.h; }
    @Override public int hashCode() { return Arrays.hashCode(num); }
    @Override public boolean equals(Object o) { return Arrays.equals(num, ((Board) o).num); }
    @Override public String toString() { return Arrays.toString(num) + "  g(n)=" + g + " h(n)=" + h; }
}
