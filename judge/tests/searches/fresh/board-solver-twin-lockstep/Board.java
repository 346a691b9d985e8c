import java.util.*;

public class Board {
    private final int[][] blocks;
    private final int N;

    public Board(int[][] tiles) {
        N = tiles.length;
        blocks = new int[N][];
        for (int i = 0; i < N; i++) blocks[i] = tiles[i].clone();
    }
    public int dimension() { return N; }
    public int hamming() {
        int c = 0;
        for (int k = 0; k < N*N - 1; k++) if (blocks[k/N][k%N] != k+1) c++;
        return c;
    }
    public int manhattan() {
        int c = 0;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                if (blocks[i][j] != 0)
                    c += Math.abs((blocks[i][j]-1)/N - i) + Math.abs((blocks[i][j]-1)%N - j);
        return c;
    }
    public boolean isGoal() { return hamming() == 0; }
    public boolean equals(Object y) {
        return y instanceof Board && Arrays.deepEquals(blocks, ((Board) y).blocks);
    }
    private Board exch(int a, int b, int c, int d) {
        Board x = new Board(blocks);
        x.blocks[a][b] = blocks[c][d];
        x.blocks[c][d] = blocks[a][b];
        return x;
    }
    public Board twin() {
        if (blocks[0][0] != 0 && blocks[0][1] != 0) return exch(0,0,0,1);
        else return exch(1,0,1,1);
    }
    public Iterable<Board> neighbors() {
        Stack<Board> s = new Stack<>();
        for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) if (blocks[i][j] == 0) {
            if (i > 0) s.push(exch(i,j,i-1,j));
            if (j > 0) s.push(exch(i,j,i,j-1));
            if (i < N-1) s.push(exch(i,j,i+1,j));
            if (j < N-1) s.push(exch(i,j,i,j+1));
        }
        return s;
    }
    public String toString() {
        String s = N + "\n";
        for (int[] r : blocks) { for (int v : r) s += " " + v; s += "\n"; }
        return s;
    }
}
