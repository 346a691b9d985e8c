public class State implements Comparable<State> {
    enum Move {
        u(-1, 0), d(1, 0), l(0, -1), r(0, 1);
        final int dr, dc;
        Move(int a, int b) { dr = a; dc = b; }
    }
    char[] board;
    State parent;
    Move move;
    int cost, heuristic, totalCost;

    State(char[] board, State parent, Move move) {
        this.board = board; this.parent = parent; this.move = move;
        if (parent != null) cost = parent.cost + 1;
        for (int i = 0; i < 9; i++) {
            int v = board[i] - '1';
            if (board[i] != 'x') heuristic += Math.abs(v / 3 - i / 3) + Math.abs(v % 3 - i % 3);
        }
        totalCost = cost + heuristic;
    }
    int getCost() { return cost; }
    String key() { return String.valueOf(board); }

    State apply(Move m) {
        int z = key().indexOf('x'), r = z / 3 + m.dr, c = z % 3 + m.dc;
        if (r < 0 || r > 2 || c < 0 || c > 2) return null;
        char[] b = board.clone();
        b[z] = b[r * 3 + c];
        b[r * 3 + c] = 'x';
        return new State(b, this, m);
    }
    @Override public int compareTo(State o) { return Integer.compare(getCost(), o.getCost()); }
}
