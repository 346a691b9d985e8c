import java.util.LinkedList;
import java.util.PriorityQueue;

public class Solver {
    private static class SearchNode implements Comparable<SearchNode> {
        final Board board;
        final SearchNode previous;
        final int moves, distance;

        SearchNode(Board board, SearchNode previous) {
            this.board = board;
            this.previous = previous;
            moves = previous == null ? 0 : previous.moves + 1;
            distance = board.manhattan();
        }

        public int compareTo(SearchNode that) {
            int diff = moves + distance - that.moves - that.distance;
            return diff != 0 ? diff : distance - that.distance;
        }
    }

    private SearchNode last;

    public Solver(Board initial) {
        if (initial == null) throw new IllegalArgumentException();
        PriorityQueue<SearchNode> real = new PriorityQueue<>(), twin = new PriorityQueue<>();
        real.add(new SearchNode(initial, null));
        twin.add(new SearchNode(initial.twin(), null));
        do {
            last = advance(real);
        } while (last == null && advance(twin) == null);
    }

    private static SearchNode advance(PriorityQueue<SearchNode> pq) {
        SearchNode min = pq.remove();
        if (min.board.isGoal()) return min;
        for (Board next : min.board.neighbors()) {
            // critical optimization
            if (min.previous == null || !next.equals(min.previous.board)) pq.add(new SearchNode(next, min));
        }
        return null;
    }

    public boolean isSolvable() { return last != null; }

    public int moves() { return isSolvable() ? last.moves : -1; }

    public Iterable<Board> solution() {
        if (!isSolvable()) return null;
        LinkedList<Board> path = new LinkedList<>();
        for (SearchNode x = last; x != null; x = x.previous) path.addFirst(x.board);
        return path;
    }
}
