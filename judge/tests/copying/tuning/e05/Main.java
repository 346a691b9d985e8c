import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Main {
    private static final String TARGET = "135702684";

    // 空格在每个位置时可以交换的位置
    private static final int[][] NEXT = {
            {1, 3}, {0, 2, 4}, {1, 5},
            {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8},
            {3, 7}, {4, 6, 8}, {5, 7}
    };

    static class State implements Comparable<State> {
        String board;
        int step;
        int cost;

        State(String board, int step) {
            this.board = board;
            this.step = step;
            this.cost = step + manhattan(board);
        }

        @Override
        public int compareTo(State o) {
            return this.cost - o.cost;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String begin = sc.next();
        System.out.println(search(begin));
        sc.close();
    }

    /**
     * A*搜索
     * @param begin 初始状态
     * @return 最少步数
     */
    private static int search(String begin) {
        PriorityQueue<State> pq = new PriorityQueue<>();
        Map<String, Integer> map = new HashMap<>();
        pq.offer(new State(begin, 0));
        map.put(begin, 0);
        while (!pq.isEmpty()) {
            State cur = pq.poll();
            if (cur.step > map.get(cur.board)) {
                continue;
            }
            if (TARGET.equals(cur.board)) {
                return cur.step;
            }
            int zero = cur.board.indexOf('0');
            for (int idx : NEXT[zero]) {
                StringBuilder sb = new StringBuilder(cur.board);
                sb.setCharAt(zero, cur.board.charAt(idx));
                sb.setCharAt(idx, '0');
                String str = sb.toString();
                if (cur.step + 1 < map.getOrDefault(str, Integer.MAX_VALUE)) {
                    map.put(str, cur.step + 1);
                    pq.offer(new State(str, cur.step + 1));
                }
            }
        }
        return -1;
    }

    private static int manhattan(String board) {
        int sum = 0;
        for (char c = '1'; c <= '8'; c++) {
            int p = board.indexOf(c);
            int q = TARGET.indexOf(c);
            sum += Math.abs(p / 3 - q / 3) + Math.abs(p % 3 - q % 3);
        }
        return sum;
    }
}
