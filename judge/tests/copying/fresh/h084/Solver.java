import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.Set;

public class Solver {
    private SearchNode last;

    private static class SearchNode implements Comparable<SearchNode> {
        final Board board;
        final int moves, priority;

        SearchNode(Board board, SearchNode prev) {
            this.board = board;
            moves = prev == null ? 0 : prev.moves + 1;
            priority = moves + board.manhattan();
        }

        public int compareTo(SearchNode that) { return Integer.compare(priority, that.priority); }
    }

    public Solver(Board initial) {
        PriorityQueue<SearchNode> minPQ = new PriorityQueue<>();
        Set<Board> marked = new HashSet<>();
        last = new SearchNode(initial, null);
        while (!last.board.isGoal()) {
            if (marked.add(last.board))
                for (Board b : last.board.neighbors())
                    minPQ.add(new SearchNode(b, last));
            last = minPQ.remove();
        }
    }

    public int moves() { return last.moves; }

    public static void main(String[] args) {
        int[] tiles = new Scanner(System.in).next().chars().map(c -> c - '0').toArray();
        System.out.println(new Solver(new Board(tiles)).moves());
    }
}
