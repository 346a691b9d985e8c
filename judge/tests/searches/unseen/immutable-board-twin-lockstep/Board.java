import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

public final class Board {
    private final int n;
    private final char[] blocks;

    public Board(int[][] tiles) {
        n = tiles.length;
        blocks = new char[n * n];
        for (int i = 0; i < n * n; i++) blocks[i] = (char) tiles[i / n][i % n];
    }

    private Board(Board source, int a, int b) {
        n = source.n;
        blocks = source.blocks.clone();
        blocks[a] = source.blocks[b];
        blocks[b] = source.blocks[a];
    }

    public int dimension() { return n; }

    public int hamming() {
        int count = 0;
        for (int i = 0; i < n * n; i++) if (blocks[i] != 0 && blocks[i] != i + 1) count++;
        return count;
    }

    public int manhattan() {
        int sum = 0;
        for (int i = 0; i < n * n; i++) {
            if (blocks[i] == 0) continue;
            sum += Math.abs(i / n - (blocks[i] - 1) / n) + Math.abs(i % n - (blocks[i] - 1) % n);
        }
        return sum;
    }

    public boolean isGoal() { return hamming() == 0; }

    public Board twin() {
        return blocks[0] != 0 && blocks[1] != 0 ? new Board(this, 0, 1) : new Board(this, n, n + 1);
    }

    public Iterable<Board> neighbors() {
        int z = 0;
        while (blocks[z] != 0) z++;
        Deque<Board> stack = new ArrayDeque<>();
        if (z / n > 0) stack.push(new Board(this, z, z - n));
        if (z / n < n - 1) stack.push(new Board(this, z, z + n));
        if (z % n > 0) stack.push(new Board(this, z, z - 1));
        if (z % n < n - 1) stack.push(new Board(this, z, z + 1));
        return stack;
    }

    public boolean equals(Object y) { return y instanceof Board && Arrays.equals(blocks, ((Board) y).blocks); }

    public String toString() {
        StringBuilder s = new StringBuilder(n + "\n");
        for (int i = 0; i < n * n; i++) s.append(' ').append((int) blocks[i]).append(i % n == n - 1 ? "\n" : "");
        return s.toString();
    }
}
