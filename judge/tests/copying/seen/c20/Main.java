import java.io.*;
import java.util.*;

public class Main {
    static final int END = 135702684;
    static int[] pw = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
    static int[] pos = {4, 0, 5, 1, 8, 2, 6, 3, 7};
    static int[][] go = {{1,3},{0,2,4},{1,5},{0,4,6},{1,3,5,7},{2,4,8},{3,7},{4,6,8},{5,7}};

    static int calc(int s) {
        int ret = 0;
        for (int i = 8; i >= 0; i--, s /= 10) {
            int v = s % 10;
            if (v > 0) ret += Math.abs(pos[v] / 3 - i / 3) + Math.abs(pos[v] % 3 - i % 3);
        }
        return ret;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int s = Integer.parseInt(br.readLine().trim());
        HashMap<Integer, Integer> dis = new HashMap<>();
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        pq.offer(new int[]{calc(s), 0, s});
        while (!pq.isEmpty()) {
            int[] t = pq.poll();
            int u = t[2];
            if (dis.putIfAbsent(u, t[1]) != null) continue;
            if (u == END) break;
            int p = 0;
            while (u / pw[p] % 10 != 0) p++;
            for (int q : go[p]) {
                int v = u + u / pw[q] % 10 * (pw[p] - pw[q]);
                if (!dis.containsKey(v)) pq.offer(new int[]{t[1] + 1 + calc(v), t[1] + 1, v});
            }
        }
        System.out.println(dis.get(END));
    }
}
