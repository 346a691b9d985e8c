import java.util.*;

public class AStar {
    static final int[] ROW = {1, 0, 1, 0, 2, 0, 2, 1, 2}, COL = {1, 0, 2, 1, 2, 2, 0, 0, 1};

    static class N implements Comparable<N> {
        char[] c; int g, h, z;
        N(char[] c, int g) {
            this.c = c; this.g = g;
            for (int i = 0; i < 9; i++)
                if (c[i] == '0') z = i;
                else h += Math.abs(ROW[c[i] - '0'] - i / 3) + Math.abs(COL[c[i] - '0'] - i % 3);
        }
        N go(int to) {
            char[] d = c.clone();
            d[z] = d[to]; d[to] = '0';
            return new N(d, g + 1);
        }
        public int compareTo(N o) { return g + h - o.g - o.h; }
    }

    public static void main(String[] args) {
        PriorityQueue<N> open = new PriorityQueue<>();
        Map<String, Integer> best = new HashMap<>();
        open.add(new N(new Scanner(System.in).next().toCharArray(), 0));
        N n;
        while ((n = open.poll()).h > 0) {
            String key = String.valueOf(n.c);
            Integer old = best.get(key);
            if (old != null && old <= n.g) continue;
            best.put(key, n.g);
            if (n.z / 3 > 0) open.add(n.go(n.z - 3));
            if (n.z % 3 > 0) open.add(n.go(n.z - 1));
            if (n.z % 3 < 2) open.add(n.go(n.z + 1));
            if (n.z / 3 < 2) open.add(n.go(n.z + 3));
        }
        System.out.println(n.g);
    }
}
