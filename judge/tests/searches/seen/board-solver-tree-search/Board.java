import java.util.*;

public class Board {
    private final int[][] tiles;
    private final int n;

    public Board(int[][] t) {
        n = t.length;
        tiles = new int[n][];
        for (int i = 0; i < n; i++) tiles[i] = t[i].clone();
    }

    public int dimension() { return n; }

    private int at(int k) { return tiles[k / n][k % n]; }

    public int hamming() {
        int c = 0;
        for (int k = 0; k < n * n; k++)
            if (at(k) != 0 && at(k) != k + 1) c++;
        return c;
    }

    public int manhattan() {
        int d = 0;
        for (int k = 0; k < n * n; k++)
            if (at(k) != 0) d += Math.abs((at(k) - 1) / n - k / n) + Math.abs((at(k) - 1) % n - k % n);
        return d;
    }

    public boolean isGoal() { return hamming() == 0; }

    public boolean equals(Object o) {
        return o instanceof Board && Arrays.deepEquals(tiles, ((Board) o).tiles);
    }

    private Board exch(int a, int b) {
        Board r = new Board(tiles);
        r.tiles[a / n][a % n] = at(b);
        r.tiles[b / n][b % n] = at(a);
        return r;
    }

    public Board twin() { return at(0) != 0 && at(1) != 0 ? exch(0, 1) : exch(n, n + 1); }

    boolean evenParity() {
        int inv = 0;
        for (int a = 0; a < n * n; a++) {
            if (at(a) == 0 && n % 2 == 0) inv += n - 1 - a / n;
            for (int b = a + 1; b < n * n; b++)
                if (at(b) != 0 && at(a) > at(b)) inv++;
        }
        return inv % 2 == 0;
    }

    public Iterable<Board> neighbors() {
        int z = 0;
        while (at(z) != 0) z++;
        List<Board> out = new ArrayList<>();
        if (z / n > 0) out.add(exch(z, z - n));
        if (z / n < n - 1) out.add(exch(z, z + n));
        if (z % n > 0) out.add(exch(z, z - 1));
        if (z % n < n - 1) out.add(exch(z, z + 1));
        return out;
    }

    public String toString() {
        StringBuilder s = new StringBuilder(n + "\n");
        for (int k = 0; k < n * n; k++) s.append(' ').append(at(k)).append(k % n == n - 1 ? "\n" : "");
        return s.toString();
    }
}
