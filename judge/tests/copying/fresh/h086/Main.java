import java.io.*;
import java.util.*;

public class Main {
    static int[] P = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
    static int[][] E = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}};

    static int pos(int s, int v) {
        int i = 0;
        while (s / P[i] % 10 != v) i++;
        return i;
    }

    public static void main(String[] args) throws IOException {
        int s = Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine().trim());
        int t = 135702684;
        HashMap<Integer, Integer> dis = new HashMap<>();
        Queue<int[]> q = new PriorityQueue<>((a, b) -> a[1] + a[2] - b[1] - b[2]);
        q.offer(new int[]{s, 0, 0});
        dis.put(s, 0);
        while (q.peek()[0] != t) {
            int[] u = q.poll();
            int z = pos(u[0], 0);
            for (int e : E[z]) {
                int v = u[0] + u[0] / P[e] % 10 * (P[z] - P[e]), h = 0;
                if (dis.containsKey(v) && dis.get(v) <= u[1] + 1) continue;
                for (int k = 1; k < 9; k++) {
                    int a = pos(v, k), b = pos(t, k);
                    h += Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
                }
                dis.put(v, u[1] + 1);
                q.offer(new int[]{v, u[1] + 1, h});
            }
        }
        System.out.println(dis.get(t));
    }
}
