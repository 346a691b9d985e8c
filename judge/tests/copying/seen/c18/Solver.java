import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Scanner;

/** Finds a shortest solution with A*. */
public class Solver {
    private static class SearchNode implements Comparable<SearchNode> {
        private final Board board;
        private final SearchNode previous;
        private final int moves;
        private final int priority;

        SearchNode(Board board, SearchNode previous) {
            this.board = board;
            this.previous = previous;
            this.moves = previous == null ? 0 : previous.moves + 1;
            this.priority = moves + board.manhattan();
        }

        @Override
        public int compareTo(SearchNode that) {
            return Integer.compare(this.priority, that.priority);
        }
    }

    private SearchNode last;

    public Solver(Board initial) {
        Queue<SearchNode> minPQ = new PriorityQueue<>();
        Map<Board, Integer> movesTo = new HashMap<>();
        minPQ.add(new SearchNode(initial, null));
        movesTo.put(initial, 0);

        while (last == null && !minPQ.isEmpty()) {
            SearchNode min = minPQ.remove();
            if (min.board.isGoal()) {
                last = min;
            } else if (min.moves == movesTo.get(min.board)) {
                for (Board b : min.board.neighbors()) {
                    if (min.moves + 1 < movesTo.getOrDefault(b, Integer.MAX_VALUE)) {
                        movesTo.put(b, min.moves + 1);
                        minPQ.add(new SearchNode(b, min));
                    }
                }
            }
        }
    }

    /** Fewest moves, or -1 if unsolvable. */
    public int moves() {
        return last == null ? -1 : last.moves;
    }

    /** The boards along a shortest solution. */
    public Iterable<Board> solution() {
        Deque<Board> stack = new ArrayDeque<>();
        for (SearchNode x = last; x != null; x = x.previous) {
            stack.push(x.board);
        }
        return stack;
    }

    public static void main(String[] args) {
        try (Scanner in = new Scanner(System.in)) {
            System.out.println(new Solver(Board.parse(in.next())).moves());
        }
    }
}
