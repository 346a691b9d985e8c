import java.util.*;

public class Main {
    static final String GOAL = "135702684";
    static int[][] dirs = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static class Node implements Comparable<Node> {
        String board;
        int g;
        int f;

        Node(String board, int g) {
            this.board = board;
            this.g = g;
            this.f = g + manhattan(board);
        }

        @Override
        public int compareTo(Node o) {
            return this.f - o.f;
        }
    }

    // 曼哈顿距离
    static int manhattan(String board) {
        int sum = 0;
        for (int i = 0; i < 9; i++) {
            char c = board.charAt(i);
            if (c == '0') continue;
            int idx = GOAL.indexOf(c);
            sum += Math.abs(i / 3 - idx / 3) + Math.abs(i % 3 - idx % 3);
        }
        return sum;
    }

    static int aStar(String start) {
        PriorityQueue<Node> queue = new PriorityQueue<>();
        Map<String, Integer> best = new HashMap<>();
        queue.offer(new Node(start, 0));
        best.put(start, 0);
        while (!queue.isEmpty()) {
            Node cur = queue.poll();
            if (cur.g > best.get(cur.board)) continue; // 过时的记录
            if (cur.board.equals(GOAL)) return cur.g;
            int zero = cur.board.indexOf('0');
            for (int[] d : dirs) {
                int x = zero / 3 + d[0];
                int y = zero % 3 + d[1];
                if (x < 0 || x > 2 || y < 0 || y > 2) continue;
                char[] cs = cur.board.toCharArray();
                cs[zero] = cs[x * 3 + y];
                cs[x * 3 + y] = '0';
                String next = new String(cs);
                if (!best.containsKey(next) || cur.g + 1 < best.get(next)) {
                    best.put(next, cur.g + 1);
                    queue.offer(new Node(next, cur.g + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println(aStar(sc.next()));
        sc.close();
    }
}
