public class Board {
    public Board(int[][] tiles) {
        throw new UnsupportedOperationException("not written yet");
    }

    public int dimension() {
        throw new UnsupportedOperationException("not written yet");
    }

    public int hamming() {
        throw new UnsupportedOperationException("not written yet");
    }

    public int manhattan() {
        throw new UnsupportedOperationException("not written yet");
    }

    public boolean isGoal() {
        throw new UnsupportedOperationException("not written yet");
    }

    public Iterable<Board> neighbors() {
        throw new UnsupportedOperationException("not written yet");
    }

    public Board twin() {
        throw new UnsupportedOperationException("not written yet");
    }

    public boolean equals(Object other) {
        throw new UnsupportedOperationException("not written yet");
    }

    public String toString() {
        throw new UnsupportedOperationException("not written yet");
    }
}
