import java.util.LinkedList;
import java.util.PriorityQueue;

/** A* from the board and from its twin at once. Exactly one of them can reach the goal. */
public class Solver {
    private LinkedList<Board> path;

    private static final class Node implements Comparable<Node> {
        final Board board;
        final Node previous;
        final int moves;
        final int priority;

        Node(Board board, Node previous) {
            this.board = board;
            this.previous = previous;
            moves = previous == null ? 0 : previous.moves + 1;
            priority = moves + board.manhattan();
        }

        @Override
        public int compareTo(Node other) {
            return priority != other.priority ? priority - other.priority : other.moves - moves;
        }
    }

    public Solver(Board initial) {
        PriorityQueue<Node> open = new PriorityQueue<>();
        open.add(new Node(initial, null));
        open.add(new Node(initial.twin(), null));
        Node node = open.remove();
        for (; !node.board.isGoal(); node = open.remove()) {
            for (Board near : node.board.neighbors()) {
                if (node.previous == null || !near.equals(node.previous.board)) open.add(new Node(near, node));
            }
        }
        path = new LinkedList<>();
        for (; node != null; node = node.previous) path.addFirst(node.board);
        if (!path.getFirst().equals(initial)) path = null;
    }

    public boolean isSolvable() {
        return path != null;
    }

    public int moves() {
        return isSolvable() ? path.size() - 1 : -1;
    }

    public Iterable<Board> solution() {
        return path;
    }
}
