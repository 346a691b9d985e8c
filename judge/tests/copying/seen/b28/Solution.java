import java.util.HashMap;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Solution {
    record Item(String s, int g, int f) {}

    static String end = "135702684";
    static int[][] link = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}};

    public static void main(String[] args) {
        String in = new Scanner(System.in).nextLine().strip();
        var pq = new PriorityQueue<Item>((a, b) -> Integer.compare(a.f(), b.f()));
        var map = new HashMap<String, Integer>();
        map.put(in, 0);
        pq.add(new Item(in, 0, guess(in)));
        while (!pq.isEmpty()) {
            Item t = pq.poll();
            if (end.equals(t.s())) break;
            int i = t.s().indexOf("0"), ng = t.g() + 1;
            for (int j : link[i]) {
                StringBuilder sb = new StringBuilder(t.s());
                sb.setCharAt(i, sb.charAt(j));
                sb.setCharAt(j, '0');
                String ns = sb.toString();
                if (ng < map.getOrDefault(ns, Integer.MAX_VALUE)) { //更短才入队
                    map.put(ns, ng);
                    pq.add(new Item(ns, ng, ng + guess(ns)));
                }
            }
        }
        System.out.println(map.get(end));
    }

    static int guess(String s) {
        int ans = 0;
        for (char c = '1'; c < '9'; c++) {
            int p = s.indexOf(c), q = end.indexOf(c);
            ans += Math.abs(p % 3 - q % 3) + Math.abs(p / 3 - q / 3);
        }
        return ans;
    }
}
