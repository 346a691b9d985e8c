import java.util.*;

public class Test {
    static String mubiao = "123804765";
    static Map<String, Integer> g = new HashMap<String, Integer>();
    static Map<String, String> fu = new HashMap<String, String>();
    static int[][] lin = {{1,3},{0,2,4},{1,5},{0,4,6},{1,3,5,7},{2,4,8},{3,7},{4,6,8},{5,7}};

    static class Jiedian {
        String s; int f;
        Jiedian(String s, int f) { this.s = s; this.f = f; }
    }

    // 启发函数
    static int h(String s) {
        int sum = 0;
        for (char c = '1'; c <= '8'; c++) {
            int a = s.indexOf(c), b = mubiao.indexOf(c);
            sum += Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
        }
        return sum;
    }

    public static void main(String[] args) {
        // TODO Auto-generated method stub
        System.out.print("请输入八数码的初始序列(连续9个数字，0为空)：");
        String chushi = new Scanner(System.in).next();
        PriorityQueue<Jiedian> open = new PriorityQueue<Jiedian>(100, new Comparator<Jiedian>() {
            public int compare(Jiedian a, Jiedian b) { return a.f - b.f; }
        });
        open.offer(new Jiedian(chushi, h(chushi)));
        g.put(chushi, 0);
        int cishu = 0;
        while (open.size() > 0) {
            String s = open.poll().s;
            cishu++;
            if (s.equals(mubiao)) {
                Stack<String> st = new Stack<String>();
                for (; s != null; s = fu.get(s)) st.push(s);
                System.out.println("经过" + cishu + "次搜索找到解，路径上共有" + st.size() + "个状态：");
                while (!st.empty()) System.out.print(st.pop() + (st.empty() ? "\n" : "-->"));
                return;
            }
            int z = s.indexOf('0');
            for (int k : lin[z]) {
                StringBuilder sb = new StringBuilder(s);
                sb.setCharAt(z, s.charAt(k));
                sb.setCharAt(k, '0');
                String t = sb.toString();
                if (!g.containsKey(t) || g.get(t) > g.get(s) + 1) {
                    g.put(t, g.get(s) + 1);
                    fu.put(t, s);
                    open.offer(new Jiedian(t, g.get(t) + h(t)));
                }
            }
        }
        System.out.println("没有解");
    }
}
