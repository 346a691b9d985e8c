import java.util.Arrays;

enum Direction {
    UP(-1, 0), DOWN(1, 0), LEFT(0, -1), RIGHT(0, 1);

    final int dr, dc;

    Direction(int dr, int dc) {
        this.dr = dr;
        this.dc = dc;
    }
}

public class Board {
    private static final int[][] TARGET = {{1, 3, 5}, {7, 0, 2}, {6, 8, 4}};
    private final int[][] cells;
    private final Board parent;
    private final int depth;
    private int value;

    public Board(int[][] cells, Board parent) {
        this.cells = cells;
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
        // f = g + h
        this.value = depth;
        for (int n = 1; n <= 8; n++) {
            int[] p = find(cells, n);
            int[] q = find(TARGET, n);
            value += Math.abs(p[0] - q[0]) + Math.abs(p[1] - q[1]);
        }
    }

    private static int[] find(int[][] arr, int n) {
        for (int r = 0; r < 3; r++) {
            for (int c = 0; c < 3; c++) {
                if (arr[r][c] == n) {
                    return new int[]{r, c};
                }
            }
        }
        throw new IllegalArgumentException("missing " + n);
    }

    /** 移动空格，越界返回null */
    public Board move(Direction d) {
        int[] zero = find(cells, 0);
        int r = zero[0] + d.dr;
        int c = zero[1] + d.dc;
        if (r < 0 || r > 2 || c < 0 || c > 2) {
            return null;
        }
        int[][] copy = {cells[0].clone(), cells[1].clone(), cells[2].clone()};
        copy[zero[0]][zero[1]] = copy[r][c];
        copy[r][c] = 0;
        return new Board(copy, this);
    }

    public boolean isTarget() {
        return Arrays.deepEquals(cells, TARGET);
    }

    public int getDepth() {
        return depth;
    }

    public int getValue() {
        return value;
    }

    public Board getParent() {
        return parent;
    }

    @Override
    public boolean equals(Object o) {
        return o instanceof Board && Arrays.deepEquals(cells, ((Board) o).cells);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(cells);
    }

    @Override
    public String toString() {
        return Arrays.deepToString(cells);
    }
}
