import java.util.*;

public class Main {
    static int[] P = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
    static int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}};

    // 曼哈顿距离 + 线性冲突
    static int h(int s) {
        int[] to = new int[9];
        int r = 0;
        for (int i = 0; i < 9; i++) {
            to[i] = s / P[i] % 10 - 1;
            if (to[i] >= 0) r += Math.abs(to[i] / 3 - i / 3) + Math.abs(to[i] % 3 - i % 3);
        }
        for (int l = 0; l < 6; l++) {
            int[] v = new int[3];
            int n = 0, inv = 0;
            for (int i : LINES[l])
                if (to[i] >= 0 && (l < 3 ? to[i] / 3 == l : to[i] % 3 == l - 3)) v[n++] = to[i];
            for (int i = 0; i < n; i++)
                for (int j = 0; j < i; j++) if (v[j] > v[i]) inv++;
            r += inv == 3 ? 4 : inv > 0 ? 2 : 0; // 完全倒序要让开两个，否则让开一个
        }
        return r;
    }

    static String solve(int st) {
        int inv = 0;
        for (int i = 0; i < 9; i++)
            for (int j = i + 1; j < 9; j++)
                if (st / P[j] % 10 != 0 && st / P[i] % 10 > st / P[j] % 10) inv++;
        if (inv % 2 == 1) return "unsolvable";
        HashMap<Integer, String> path = new HashMap<>();
        PriorityQueue<Long> q = new PriorityQueue<>(); // 高位f，中间g，低32位状态
        path.put(st, "");
        q.add((long) h(st) << 40 | st);
        while (true) {
            long top = q.poll();
            int s = (int) top, g = (int) (top >> 32 & 255), z = 0;
            String w = path.get(s);
            if (w.length() < g) continue;
            if (s == 123456780) return w;
            while (s / P[z] % 10 != 0) z++;
            int[] nx = {z % 3 > 0 ? z - 1 : -1, z % 3 < 2 ? z + 1 : -1, z - 3, z + 3};
            for (int k = 0; k < 4; k++) {
                if (nx[k] < 0 || nx[k] > 8) continue;
                int t = s + s / P[nx[k]] % 10 * (P[z] - P[nx[k]]);
                String old = path.get(t);
                if (old != null && old.length() <= g + 1) continue;
                path.put(t, w + "lrud".charAt(k));
                q.add((long) (g + 1 + h(t)) << 40 | (long) (g + 1) << 32 | t);
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            String s = "";
            for (int i = 0; i < 9; i++) s += in.next();
            System.out.println(solve(Integer.parseInt(s.replace('x', '0'))));
        }
    }
}
