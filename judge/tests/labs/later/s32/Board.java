import java.util.*;
public class Board {
    private final int n;
    private final int[] t;
    public Board(int[][] tiles) { this(tiles.length, Arrays.stream(tiles).flatMapToInt(Arrays::stream).toArray()); }
    private Board(int n, int[] t) { this.n = n; this.t = t; }
    private int gap(int a, int b) { return Math.abs(a / n - b / n) + Math.abs(a % n - b % n); }
    public int manhattan() { int m = 0; for (int i = 0; i < t.length; i++) if (t[i] > 0) m += gap(i, t[i] - 1); return m; }
    public Iterable<Board> neighbors() {
        List<Board> r = new ArrayList<>();
        for (int z = 0; z < t.length; z++) if (t[z] == 0)
            for (int i = 0; i < t.length; i++) if (gap(i, z) == 1) { int[] c = t.clone(); c[z] = c[i]; c[i] = 0; r.add(new Board(n, c)); }
        return r;
    }
    public boolean equals(Object o) { return o instanceof Board && Arrays.equals(t, ((Board) o).t); }
    public int hashCode() { return Arrays.hashCode(t); }
    public String toString() {
        String s = n + "\n";
        for (int i = 0; i < t.length; i++) s += String.format("%2d ", t[i]) + (i % n == n - 1 ? "\n" : "");
        return s;
    }
}
