import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An immutable 3x3 arrangement of gems. */
public final class Board {
    private static final int N = 3;
    private static final int[] SOLVED = {1, 3, 5, 7, 0, 2, 6, 8, 4};

    private final int[] tiles;

    public Board(int[] tiles) {
        this.tiles = tiles.clone();
    }

    public static Board fromDigits(String digits) {
        if (digits.length() != N * N)
            throw new IllegalArgumentException("bad board: " + digits);
        return new Board(digits.chars().map(ch -> ch - '0').toArray());
    }

    private static int indexOf(int[] array, int value) {
        int i = 0;
        while (array[i] != value) i++;
        return i;
    }

    // number of tiles out of place
    public int hamming() {
        int count = 0;
        for (int i = 0; i < tiles.length; i++)
            if (tiles[i] != 0 && tiles[i] != SOLVED[i]) count++;
        return count;
    }

    // sum of distances between tiles and goal
    public int manhattan() {
        int total = 0;
        for (int i = 0; i < tiles.length; i++) {
            if (tiles[i] == 0) continue;
            int home = indexOf(SOLVED, tiles[i]);
            int vertical = Math.abs(home / N - i / N);
            int horizontal = Math.abs(home % N - i % N);
            total += vertical + horizontal;
        }
        return total;
    }

    public boolean isGoal() {
        return Arrays.equals(tiles, SOLVED);
    }

    public Iterable<Board> neighbors() {
        List<Board> list = new ArrayList<>();
        int gap = indexOf(tiles, 0);
        if (gap / N > 0)     list.add(slide(gap - N, gap));
        if (gap / N < N - 1) list.add(slide(gap + N, gap));
        if (gap % N > 0)     list.add(slide(gap - 1, gap));
        if (gap % N < N - 1) list.add(slide(gap + 1, gap));
        return list;
    }

    private Board slide(int from, int to) {
        Board copy = new Board(tiles);
        copy.tiles[to] = tiles[from];
        copy.tiles[from] = 0;
        return copy;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board && Arrays.equals(tiles, ((Board) other).tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tiles);
    }

    @Override
    public String toString() {
        return Arrays.toString(tiles);
    }
}
