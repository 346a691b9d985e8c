import java.util.*;

public class Main {
    static final String GOAL = "135702684";
    record Node(String board, int g, int f) {}

    static int h(String s) {
        int sum = 0;
        for (int i = 0; i < 9; i++) {
            if (s.charAt(i) == '0') continue;
            int j = GOAL.indexOf(s.charAt(i));
            sum += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
        }
        return sum;
    }

    public static void main(String[] args) {
        String start = new Scanner(System.in).next();
        Map<String, Integer> best = new HashMap<>();
        PriorityQueue<Node> pq = new PriorityQueue<>(Comparator.comparingInt(Node::f));
        best.put(start, 0);
        pq.add(new Node(start, 0, h(start)));
        while (!pq.isEmpty()) {
            Node n = pq.poll();
            if (n.g > best.get(n.board)) continue;
            if (n.board.equals(GOAL)) {
                System.out.println(n.g);
                return;
            }
            int z = n.board.indexOf('0');
            for (int[] d : new int[][] {{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
                int r = z / 3 + d[0], c = z % 3 + d[1];
                if (r < 0 || r > 2 || c < 0 || c > 2) continue;
                char[] a = n.board.toCharArray();
                a[z] = a[r * 3 + c];
                a[r * 3 + c] = '0';
                String next = new String(a);
                if (n.g + 1 < best.getOrDefault(next, Integer.MAX_VALUE)) {
                    best.put(next, n.g + 1);
                    pq.add(new Node(next, n.g + 1, n.g + 1 + h(next)));
                }
            }
        }
    }
}
