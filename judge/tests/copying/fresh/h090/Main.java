import java.util.*;

public class Main {
    static String target = "135702684";
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};
    static Map<String, Integer> g = new HashMap<>();
    static Map<String, Integer> f = new HashMap<>();

    // 估价函数
    static int getH(char[][] m) {
        int res = 0;
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                if (m[i][j] != '0') {
                    int k = target.indexOf(m[i][j]);
                    res += Math.abs(k / 3 - i);
                    res += Math.abs(k % 3 - j);
                }
            }
        }
        return res;
    }

    static char[][] toMap(String s) {
        return new char[][]{s.substring(0, 3).toCharArray(), s.substring(3, 6).toCharArray(), s.substring(6).toCharArray()};
    }

    static String toStr(char[][] m) {
        return String.valueOf(m[0]) + String.valueOf(m[1]) + String.valueOf(m[2]);
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        String s = scanner.next();
        PriorityQueue<String> queue = new PriorityQueue<>(new Comparator<String>() {
            @Override
            public int compare(String o1, String o2) {
                return f.get(o1) - f.get(o2);
            }
        });
        g.put(s, 0);
        f.put(s, getH(toMap(s)));
        queue.offer(s);
        while (!queue.isEmpty()) {
            String cur = queue.poll();
            if (target.equals(cur)) {
                break;
            }
            int x = cur.indexOf("0") / 3;
            int y = cur.indexOf("0") % 3;
            for (int i = 0; i < 4; i++) {
                int nx = x + dx[i];
                int ny = y + dy[i];
                if (nx >= 0 && nx < 3 && ny >= 0 && ny < 3) {
                    char[][] m = toMap(cur);
                    m[x][y] = m[nx][ny];
                    m[nx][ny] = '0';
                    String t = toStr(m);
                    int step = g.get(cur) + 1;
                    if (g.containsKey(t)) {
                        if (g.get(t) <= step) {
                            continue;
                        }
                        queue.remove(t); // 先删掉再放进去
                    }
                    g.put(t, step);
                    f.put(t, step + getH(m));
                    queue.offer(t);
                }
            }
        }
        System.out.println(g.get(target));
    }
}
