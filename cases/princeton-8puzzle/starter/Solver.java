public class Solver {
    public Solver(Board initial) {
        throw new UnsupportedOperationException("not written yet");
    }

    public boolean isSolvable() {
        throw new UnsupportedOperationException("not written yet");
    }

    public int moves() {
        throw new UnsupportedOperationException("not written yet");
    }

    public Iterable<Board> solution() {
        throw new UnsupportedOperationException("not written yet");
    }
}
