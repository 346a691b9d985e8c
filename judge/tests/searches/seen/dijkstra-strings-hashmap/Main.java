import java.io.*;
import java.util.*;

// 把状态看成点，边权为1，跑堆优化的最短路
public class Main {
    static int[] dx = {0, 0, 1, -1}, dy = {1, -1, 0, 0};

    static int dijkstra(String start) {
        Map<String, Integer> dist = new HashMap<>();
        PriorityQueue<Pair> heap = new PriorityQueue<>((a, b) -> a.d - b.d);
        dist.put(start, 0);
        heap.offer(new Pair(0, start));
        while (!heap.isEmpty()) {
            Pair t = heap.poll();
            if (t.d > dist.get(t.s)) continue;
            if ("12345678x".equals(t.s)) return t.d;
            int k = t.s.indexOf('x');
            for (int i = 0; i < 4; i++) {
                int x = k / 3 + dx[i], y = k % 3 + dy[i];
                if (x < 0 || x >= 3 || y < 0 || y >= 3) continue;
                char[] cs = t.s.toCharArray();
                cs[k] = cs[x * 3 + y];
                cs[x * 3 + y] = 'x';
                String str = new String(cs);
                if (dist.getOrDefault(str, Integer.MAX_VALUE) > t.d + 1) {
                    dist.put(str, t.d + 1);
                    heap.offer(new Pair(t.d + 1, str));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        System.out.println(dijkstra(br.readLine().replace(" ", "")));
    }
}

class Pair {
    int d;
    String s;

    Pair(int d, String s) {
        this.d = d;
        this.s = s;
    }
}
