import java.util.*;

public class Solver {
    private static class SearchNode implements Comparable<SearchNode> {
        final Board board;
        final SearchNode prev;
        final int moves, priority;

        SearchNode(Board b, SearchNode p) {
            board = b;
            prev = p;
            moves = p == null ? 0 : p.moves + 1;
            priority = moves + b.manhattan();
        }

        public int compareTo(SearchNode o) {
            return priority != o.priority ? priority - o.priority : o.moves - moves;
        }
    }

    private SearchNode last;

    public Solver(Board initial) {
        if (!initial.evenParity()) return;
        PriorityQueue<SearchNode> pq = new PriorityQueue<>();
        SearchNode node = new SearchNode(initial, null);
        while (!node.board.isGoal()) {
            for (Board b : node.board.neighbors())
                if (node.prev == null || !b.equals(node.prev.board)) pq.add(new SearchNode(b, node));
            node = pq.poll();
        }
        last = node;
    }

    public boolean isSolvable() { return last != null; }

    public int moves() { return last == null ? -1 : last.moves; }

    public Iterable<Board> solution() {
        if (last == null) return null;
        Deque<Board> path = new ArrayDeque<>();
        for (SearchNode x = last; x != null; x = x.prev) path.push(x.board);
        return path;
    }
}
