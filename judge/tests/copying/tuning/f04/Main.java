import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Main {
    static final String GOAL = "135702684";
    // squares the blank can go to from each square
    static final int[][] ADJ = {
        {1, 3}, {0, 2, 4}, {1, 5},
        {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8},
        {3, 7}, {4, 6, 8}, {5, 7}
    };

    static class Entry implements Comparable<Entry> {
        String board;
        int g;
        int h;

        Entry(String board, int g) {
            this.board = board;
            this.g = g;
            this.h = manhattan(board);
        }

        @Override
        public int compareTo(Entry other) {
            return Integer.compare(g + h, other.g + other.h);
        }
    }

    static int manhattan(String board) {
        int total = 0;
        for (int i = 0; i < 9; i++) {
            char c = board.charAt(i);
            if (c == '0') continue;
            int home = GOAL.indexOf(c);
            total += Math.abs(i / 3 - home / 3) + Math.abs(i % 3 - home % 3);
        }
        return total;
    }

    static String slide(String board, int blank, int from) {
        StringBuilder sb = new StringBuilder(board);
        sb.setCharAt(blank, board.charAt(from));
        sb.setCharAt(from, '0');
        return sb.toString();
    }

    static int solve(String start) {
        Map<String, Integer> best = new HashMap<>();
        PriorityQueue<Entry> pq = new PriorityQueue<>();
        best.put(start, 0);
        pq.add(new Entry(start, 0));
        while (!pq.isEmpty()) {
            Entry e = pq.poll();
            if (e.g > best.get(e.board)) continue;
            if (e.board.equals(GOAL)) return e.g;
            int blank = e.board.indexOf('0');
            for (int from : ADJ[blank]) {
                String next = slide(e.board, blank, from);
                if (e.g + 1 < best.getOrDefault(next, Integer.MAX_VALUE)) {
                    best.put(next, e.g + 1);
                    pq.add(new Entry(next, e.g + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(solve(in.next()));
    }
}
