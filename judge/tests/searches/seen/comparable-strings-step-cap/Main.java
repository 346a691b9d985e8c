import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Scanner;

class Zhuangtai implements Comparable<Zhuangtai> {
    String s;
    Zhuangtai pre;
    char op;
    int g, f;

    Zhuangtai(String s, Zhuangtai pre, char op) {
        this.s = s;
        this.pre = pre;
        this.op = op;
        g = pre == null ? 0 : pre.g + 1;
        f = g;
        for (int i = 0; i < 9; i++) {
            int v = s.charAt(i) - '1';
            if (v < 8) f += Math.abs(v / 3 - i / 3) + Math.abs(v % 3 - i % 3);
        }
    }

    // 和C++的优先队列一样要反着写
    public int compareTo(Zhuangtai o) {
        return o.f - f;
    }
}

public class Main {
    public static void main(String[] args) {
        String s = new Scanner(System.in).nextLine().replaceAll("\\s", "").replace('x', '9');
        PriorityQueue<Zhuangtai> q = new PriorityQueue<Zhuangtai>();
        HashSet<String> vis = new HashSet<String>();
        q.add(new Zhuangtai(s, null, ' '));
        int[] d = {-3, 3, -1, 1};
        while (!q.isEmpty() && vis.size() < 50000) { // 搜太久就当作无解
            Zhuangtai now = q.poll();
            if (!vis.add(now.s)) continue;
            if (now.s.equals("123456789")) {
                StringBuffer r = new StringBuffer();
                for (; now.pre != null; now = now.pre) r.append(now.op);
                System.out.println(r.reverse());
                return;
            }
            int p = now.s.indexOf('9');
            for (int i = 0; i < 4; i++) {
                int t = p + d[i];
                if (t < 0 || t > 8 || (i > 1 && t / 3 != p / 3)) continue;
                StringBuffer b = new StringBuffer(now.s);
                b.setCharAt(p, now.s.charAt(t));
                b.setCharAt(t, '9');
                if (!vis.contains(b.toString())) q.add(new Zhuangtai(b.toString(), now, "udlr".charAt(i)));
            }
        }
        System.out.println("unsolvable");
    }
}
