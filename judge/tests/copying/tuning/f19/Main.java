import java.util.*;

public class Main {
    record S(String b, int g, int f) {}

    static String end = "135702684";

    static int h(String b) {
        int n = 0;
        for (char c = '1'; c <= '8'; c++) {
            int p = b.indexOf(c), q = end.indexOf(c);
            n += Math.abs(p / 3 - q / 3) + Math.abs(p % 3 - q % 3);
        }
        return n;
    }

    public static void main(String[] args) {
        String start = new Scanner(System.in).nextLine().trim();
        var best = new HashMap<String, Integer>();
        var queue = new PriorityQueue<S>((x, y) -> x.f - y.f);
        best.put(start, 0);
        queue.add(new S(start, 0, h(start)));
        while (queue.size() > 0) {
            S s = queue.remove();
            if (s.g > best.get(s.b)) continue;
            if (s.b.equals(end)) break;
            int z = s.b.indexOf("0");
            for (int t : new int[]{z - 3, z - 1, z + 1, z + 3}) {
                if (t < 0 || t > 8 || (t / 3 != z / 3 && t % 3 != z % 3)) continue;
                char[] cs = s.b.toCharArray();
                cs[z] = cs[t];
                cs[t] = '0';
                String next = new String(cs);
                if (!best.containsKey(next) || s.g + 1 < best.get(next)) {
                    best.put(next, s.g + 1);
                    queue.add(new S(next, s.g + 1, s.g + 1 + h(next)));
                }
            }
        }
        System.out.println(best.get(end));
    }
}
