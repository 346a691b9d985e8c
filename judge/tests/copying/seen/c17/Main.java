import java.util.*;

public class Main {
    static final String GOAL = "135702684";

    record Entry(String board, int g, int f) {}

    static int h(String b) {
        int sum = 0;
        for (int i = 0; i < 9; i++) {
            if (b.charAt(i) == '0') continue;
            int j = GOAL.indexOf(b.charAt(i));
            sum += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
        }
        return sum;
    }

    public static void main(String[] args) {
        String start = new Scanner(System.in).next();
        Map<String, Integer> best = new HashMap<>();
        PriorityQueue<Entry> queue = new PriorityQueue<>(Comparator.comparingInt(Entry::f));
        best.put(start, 0);
        queue.add(new Entry(start, 0, h(start)));
        while (!queue.isEmpty()) {
            Entry e = queue.poll();
            if (e.g > best.get(e.board)) continue;
            if (e.board.equals(GOAL)) {
                System.out.println(e.g);
                return;
            }
            int z = e.board.indexOf('0');
            for (int t : new int[] {z - 3, z + 3, z - 1, z + 1}) {
                if (t < 0 || t > 8 || (t / 3 != z / 3 && t % 3 != z % 3)) continue;
                char[] cs = e.board.toCharArray();
                cs[z] = cs[t];
                cs[t] = '0';
                String next = new String(cs);
                if (!best.containsKey(next) || e.g + 1 < best.get(next)) {
                    best.put(next, e.g + 1);
                    queue.add(new Entry(next, e.g + 1, e.g + 1 + h(next)));
                }
            }
        }
    }
}
