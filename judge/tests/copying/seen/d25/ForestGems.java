import java.util.*;

public class ForestGems {
    static final String END = "135702684";
    record Item(String s, int g, int f) {}

    static int h(String s) {
        int t = 0;
        for (int i = 0; i < 9; i++) {
            if (s.charAt(i) == '0') continue;
            int j = END.indexOf(s.charAt(i));
            t += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
        }
        return t;
    }

    public static void main(String[] args) {
        String s = new Scanner(System.in).next();
        int[][] dirs = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        Map<String, Integer> map = new HashMap<>();
        PriorityQueue<Item> pq = new PriorityQueue<>((a, b) -> a.f - b.f);
        map.put(s, 0);
        pq.offer(new Item(s, 0, h(s)));
        while (!pq.isEmpty()) {
            Item cur = pq.poll();
            if (cur.g > map.get(cur.s)) continue;
            if (cur.s.equals(END)) break;
            int idx = cur.s.indexOf('0');
            for (int[] d : dirs) {
                int x = idx / 3 + d[0], y = idx % 3 + d[1];
                if (x >= 0 && x < 3 && y >= 0 && y < 3) {
                    char[] cs = cur.s.toCharArray();
                    cs[idx] = cs[x * 3 + y];
                    cs[x * 3 + y] = '0';
                    String ns = new String(cs);
                    if (cur.g + 1 < map.getOrDefault(ns, Integer.MAX_VALUE)) {
                        map.put(ns, cur.g + 1);
                        pq.offer(new Item(ns, cur.g + 1, cur.g + 1 + h(ns)));
                    }
                }
            }
        }
        System.out.println(map.get(END));
    }
}
