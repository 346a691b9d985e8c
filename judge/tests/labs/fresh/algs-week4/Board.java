import java.util.ArrayList;
import java.util.List;

public class Board {
    private final int n;
    private final int[][] tiles;

    public Board(int[][] blocks) {
        n = blocks.length;
        tiles = new int[n][];
        for (int i = 0; i < n; i++) tiles[i] = blocks[i].clone();
    }

    public int manhattan() {
        int sum = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (tiles[r][c] > 0)
                    sum += Math.abs((tiles[r][c] - 1) / n - r) + Math.abs((tiles[r][c] - 1) % n - c);
        return sum;
    }

    public Iterable<Board> neighbors() {
        List<Board> list = new ArrayList<>();
        int z = 0;
        while (tiles[z / n][z % n] != 0) z++;
        for (int[] d : new int[][] { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } }) {
            int r = z / n + d[0], c = z % n + d[1];
            if (r < 0 || c < 0 || r == n || c == n) continue;
            Board b = new Board(tiles);
            b.tiles[z / n][z % n] = tiles[r][c];
            b.tiles[r][c] = 0;
            list.add(b);
        }
        return list;
    }

    public boolean equals(Object y) {
        return y instanceof Board && java.util.Arrays.deepEquals(tiles, ((Board) y).tiles);
    }

    public int hashCode() {
        int h = 0;
        for (int[] row : tiles) for (int t : row) h = h * 11 + t;
        return h;
    }

    public String toString() {
        StringBuilder s = new StringBuilder(n + "\n");
        for (int[] row : tiles) {
            for (int t : row) s.append(String.format("%2d ", t));
            s.append("\n");
        }
        return s.toString();
    }
}
