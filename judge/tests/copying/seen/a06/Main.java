import java.util.*;

public class Main {
    static final String TARGET = "135702684";

    static class State implements Comparable<State> {
        String board;
        int g;
        int h;

        State(String board, int g) {
            this.board = board;
            this.g = g;
            this.h = manhattan(board);
        }

        @Override
        public int compareTo(State o) {
            return (g + h) - (o.g + o.h);
        }
    }

    // sum of distances, blank skipped
    static int manhattan(String s) {
        int sum = 0;
        for (char c = '1'; c <= '8'; c++) {
            int a = s.indexOf(c);
            int b = TARGET.indexOf(c);
            sum += Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
        }
        return sum;
    }

    static int solve(String start) {
        int[][] dirs = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        PriorityQueue<State> pq = new PriorityQueue<>();
        Map<String, Integer> best = new HashMap<>();
        pq.offer(new State(start, 0));
        best.put(start, 0);
        while (!pq.isEmpty()) {
            State cur = pq.poll();
            if (cur.g > best.get(cur.board)) continue;
            if (cur.board.equals(TARGET)) return cur.g;
            int z = cur.board.indexOf('0');
            for (int[] d : dirs) {
                int r = z / 3 + d[0];
                int c = z % 3 + d[1];
                if (r >= 0 && r < 3 && c >= 0 && c < 3) {
                    char[] arr = cur.board.toCharArray();
                    arr[z] = arr[r * 3 + c];
                    arr[r * 3 + c] = '0';
                    String next = new String(arr);
                    if (cur.g + 1 < best.getOrDefault(next, Integer.MAX_VALUE)) {
                        best.put(next, cur.g + 1);
                        pq.offer(new State(next, cur.g + 1));
                    }
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println(solve(sc.next()));
        sc.close();
    }
}
