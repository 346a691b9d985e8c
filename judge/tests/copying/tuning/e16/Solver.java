import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.*;

public class Solver {
    private static class SearchNode {
        final Board board;
        final int moves;
        final int priority;

        SearchNode(Board board, SearchNode previous) {
            this.board = board;
            this.moves = previous == null ? 0 : previous.moves + 1;
            this.priority = moves + board.manhattan();
        }
    }

    private SearchNode last;

    public Solver(Board initial) {
        Queue<SearchNode> fringe = new PriorityQueue<>(Comparator.comparingInt((SearchNode n) -> n.priority));
        Set<Board> explored = new HashSet<>();
        fringe.add(new SearchNode(initial, null));

        // Manhattan is consistent, so a board is optimal the first time it is removed
        while (last == null && !fringe.isEmpty()) {
            SearchNode node = fringe.remove();
            if (node.board.isGoal()) {
                last = node;
            } else if (explored.add(node.board)) {
                for (Board b : node.board.neighbors())
                    if (!explored.contains(b))
                        fringe.add(new SearchNode(b, node));
            }
        }
    }

    public boolean isSolvable() {
        return last != null;
    }

    public int moves() {
        return isSolvable() ? last.moves : -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        Solver solver = new Solver(Board.fromDigits(in.readLine().trim()));
        System.out.println(solver.moves());
    }
}
