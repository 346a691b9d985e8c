import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An immutable 3-by-3 board. */
public final class Board {
    private static final int[] GOAL_INDEX = {4, 0, 5, 1, 8, 2, 6, 3, 7};
    private final int[] tiles;

    public Board(int[] tiles) {
        if (tiles.length != 9) throw new IllegalArgumentException("need nine tiles");
        this.tiles = tiles.clone();
    }

    public int manhattan() {
        int m = 0;
        for (int k = 0; k < tiles.length; k++)
            if (tiles[k] != 0)
                m += Math.abs(row(k) - row(GOAL_INDEX[tiles[k]])) + Math.abs(col(k) - col(GOAL_INDEX[tiles[k]]));
        return m;
    }

    public boolean isGoal() { return manhattan() == 0; }

    public Iterable<Board> neighbors() {
        int blank = 0;
        while (tiles[blank] != 0) blank++;
        List<Board> list = new ArrayList<>();
        if (row(blank) > 0) list.add(exch(blank, blank - 3));
        if (row(blank) < 2) list.add(exch(blank, blank + 3));
        if (col(blank) > 0) list.add(exch(blank, blank - 1));
        if (col(blank) < 2) list.add(exch(blank, blank + 1));
        return list;
    }

    private Board exch(int i, int j) {
        Board that = new Board(tiles);
        that.tiles[i] = tiles[j];
        that.tiles[j] = tiles[i];
        return that;
    }

    private static int row(int k) { return k / 3; }
    private static int col(int k) { return k % 3; }

    @Override public boolean equals(Object y) {
        return y instanceof Board && Arrays.equals(tiles, ((Board) y).tiles);
    }

    @Override public int hashCode() { return Arrays.hashCode(tiles); }
}
