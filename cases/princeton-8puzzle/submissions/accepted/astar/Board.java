import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Board {
    private final int n;
    private final int[] tiles;

    public Board(int[][] rows) {
        this(rows.length, Arrays.stream(rows).flatMapToInt(Arrays::stream).toArray());
    }

    private Board(int n, int[] tiles) {
        this.n = n;
        this.tiles = tiles;
    }

    public int dimension() {
        return n;
    }

    public int hamming() {
        int total = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] != 0 && tiles[cell] != cell + 1) total++;
        }
        return total;
    }

    public int manhattan() {
        int total = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] != 0) total += apart(cell, tiles[cell] - 1);
        }
        return total;
    }

    public boolean isGoal() {
        return manhattan() == 0;
    }

    public Iterable<Board> neighbors() {
        int blank = 0;
        while (tiles[blank] != 0) blank++;
        List<Board> found = new ArrayList<>();
        for (int cell = 0; cell < tiles.length; cell++) {
            if (apart(cell, blank) == 1) found.add(swapped(cell, blank));
        }
        return found;
    }

    public Board twin() {
        return tiles[0] != 0 && tiles[1] != 0 ? swapped(0, 1) : swapped(n, n + 1);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board && Arrays.equals(tiles, ((Board) other).tiles);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder().append(n);
        for (int cell = 0; cell < tiles.length; cell++) {
            text.append(cell % n == 0 ? '\n' : ' ').append(tiles[cell] < 10 ? " " : "").append(tiles[cell]);
        }
        return text.toString();
    }

    private int apart(int a, int b) {
        return Math.abs(a / n - b / n) + Math.abs(a % n - b % n);
    }

    private Board swapped(int a, int b) {
        int[] copy = tiles.clone();
        copy[a] = tiles[b];
        copy[b] = tiles[a];
        return new Board(n, copy);
    }
}
