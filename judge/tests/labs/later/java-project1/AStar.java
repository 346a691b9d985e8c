import java.util.*;

public class AStar {
    public static final String GOAL = "123456780";
    private final boolean useManhattan;
    int generated = 0;

    private class Node {
        String state;
        Node parent;
        int g, f;

        Node(String state, Node parent, int g) {
            this.state = state;
            this.parent = parent;
            this.g = g;
            this.f = g + h(state);
            generated++;
        }
    }

    public AStar(boolean useManhattan) {
        this.useManhattan = useManhattan;
    }

    public static boolean solvable(String s) {
        s = s.replace("0", "");
        int inv = 0;
        for (int i = 0; i < 8; i++)
            for (int j = i + 1; j < 8; j++)
                if (s.charAt(i) > s.charAt(j)) inv++;
        return inv % 2 == 0;
    }

    private int h(String s) {
        int sum = 0;
        for (int i = 0; i < 9; i++) {
            int home = s.charAt(i) - '1';
            if (home < 0 || home == i) continue;
            sum += useManhattan ? Math.abs(home / 3 - i / 3) + Math.abs(home % 3 - i % 3) : 1;
        }
        return sum;
    }

    public List<String> solve(String start) {
        PriorityQueue<Node> frontier = new PriorityQueue<>(Comparator.comparingInt(n -> n.f));
        Set<String> explored = new HashSet<>();
        frontier.add(new Node(start, null, 0));
        while (!frontier.peek().state.equals(GOAL)) {
            Node n = frontier.poll();
            if (!explored.add(n.state)) continue;
            int z = n.state.indexOf('0');
            for (int t : new int[] {z - 3, z + 3, z % 3 == 0 ? -1 : z - 1, z % 3 == 2 ? -1 : z + 1}) {
                if (t < 0 || t > 8) continue;
                char[] c = n.state.toCharArray();
                c[z] = c[t];
                c[t] = '0';
                String next = new String(c);
                if (!explored.contains(next)) frontier.add(new Node(next, n, n.g + 1));
            }
        }
        LinkedList<String> path = new LinkedList<>();
        for (Node n = frontier.peek(); n != null; n = n.parent) path.addFirst(n.state);
        return path;
    }
}
