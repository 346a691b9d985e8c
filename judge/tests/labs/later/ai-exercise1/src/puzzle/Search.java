package puzzle;

import java.util.*;

public class Search {
    private record Node(Board board, Node previous, Board.Action action, int g, int f) {}

    private final Set<Board> closed = new HashSet<>();

    public Optional<List<Board.Action>> run(Board start) {
        Queue<Node> open = new PriorityQueue<>(Comparator.comparingInt(Node::f));
        open.add(new Node(start, null, null, 0, start.distance()));
        while (!open.isEmpty()) {
            Node node = open.remove();
            if (node.board.distance() == 0) {
                LinkedList<Board.Action> plan = new LinkedList<>();
                for (Node n = node; n.previous != null; n = n.previous) plan.push(n.action);
                return Optional.of(plan);
            }
            if (!closed.add(node.board)) continue;
            for (Board.Action a : Board.Action.values()) {
                node.board.apply(a).filter(b -> !closed.contains(b))
                        .ifPresent(b -> open.add(new Node(b, node, a, node.g + 1, node.g + 1 + b.distance())));
            }
        }
        return Optional.empty();
    }

    public int closedSize() {
        return closed.size();
    }
}
