import java.util.*;

public class Main {
    static class Pair {
        String s;
        int g, f;

        Pair(String s, int g) {
            this.s = s;
            this.g = g;
            this.f = g + dis(s);
        }
    }

    static String end = "12345678x";
    static Map<String, Integer> map = new HashMap<>();
    static PriorityQueue<Pair> q = new PriorityQueue<>((a, b) -> a.f == b.f ? b.g - a.g : a.f - b.f);

    static int dis(String s) {
        int d = 0;
        for (char c = '1'; c <= '8'; c++) {
            int i = s.indexOf(c), j = end.indexOf(c);
            d += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
        }
        return d;
    }

    static void go(Pair p, int i, int j) {
        char[] cs = p.s.toCharArray();
        cs[i] = cs[j];
        cs[j] = 'x';
        String t = new String(cs);
        if (map.getOrDefault(t, Integer.MAX_VALUE) > p.g + 1) {
            map.put(t, p.g + 1);
            q.offer(new Pair(t, p.g + 1));
        }
    }

    public static void main(String[] args) {
        String start = new Scanner(System.in).nextLine().replace(" ", "");
        map.put(start, 0);
        q.offer(new Pair(start, 0));
        int ans = -1;
        while (!q.isEmpty()) {
            Pair p = q.poll();
            if (p.g > map.get(p.s)) continue;
            if (p.s.equals(end)) {
                ans = p.g;
                break;
            }
            int k = p.s.indexOf('x');
            if (k - 3 > 0) go(p, k, k - 3);  // 上
            if (k + 3 < 9) go(p, k, k + 3);  // 下
            if (k % 3 != 0) go(p, k, k - 1); // 左
            if (k % 3 != 2) go(p, k, k + 1); // 右
        }
        System.out.println(ans);
    }
}
