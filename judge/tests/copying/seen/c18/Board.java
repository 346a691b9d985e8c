import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An immutable 3-by-3 arrangement of gems. */
public final class Board {
    private static final int N = 3;
    private static final int[] SOLVED = {1, 3, 5, 7, 0, 2, 6, 8, 4};
    private static final int[] HOME = new int[N * N];

    static {
        for (int i = 0; i < SOLVED.length; i++) {
            HOME[SOLVED[i]] = i;
        }
    }

    private final int[] tiles;

    private Board(int[] tiles) {
        this.tiles = tiles;
    }

    /**
     * Builds a board from its text form.
     *
     * @param text nine digits in row-major order
     */
    public static Board parse(String text) {
        if (text == null || !text.matches("[0-8]{9}")) {
            throw new IllegalArgumentException("not a board: " + text);
        }
        return new Board(text.chars().map(Character::getNumericValue).toArray());
    }

    /** Sum of the Manhattan distances between tiles and their homes. */
    public int manhattan() {
        int distance = 0;
        for (int i = 0; i < tiles.length; i++) {
            if (tiles[i] != 0) {
                int home = HOME[tiles[i]];
                distance += Math.abs(row(i) - row(home)) + Math.abs(col(i) - col(home));
            }
        }
        return distance;
    }

    public boolean isGoal() {
        return Arrays.equals(tiles, SOLVED);
    }

    /** All boards one slide away. */
    public Iterable<Board> neighbors() {
        int blank = 0;
        while (tiles[blank] != 0) {
            blank++;
        }
        List<Board> list = new ArrayList<>(4);
        if (row(blank) > 0) list.add(exch(blank, blank - N));
        if (row(blank) < N - 1) list.add(exch(blank, blank + N));
        if (col(blank) > 0) list.add(exch(blank, blank - 1));
        if (col(blank) < N - 1) list.add(exch(blank, blank + 1));
        return list;
    }

    private Board exch(int i, int j) {
        int[] copy = tiles.clone();
        copy[i] = tiles[j];
        copy[j] = tiles[i];
        return new Board(copy);
    }

    private static int row(int index) {
        return index / N;
    }

    private static int col(int index) {
        return index % N;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board && Arrays.equals(tiles, ((Board) other).tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tiles);
    }
}
