import java.util.*;

public class Main
{
    public static void main(String[] argv)
    {
        System.out.println(new Main().minSteps(new Scanner(System.in).nextLine().strip()));
    }

    public int minSteps(String first)
    {
        relax(first, 0, null);
        for (Point cur; (cur = fringe.pollFirst()) != null; )
        {
            if (cur.rest == 0)
                return cur.cost;
            for (Way w : Way.values())
            {
                Optional<String> son = w.go(cur.key);
                if (son.isPresent())
                    relax(son.get(), cur.cost + 1, w);
            }
        }
        return -1;
    }

    // 更新步骤
    private void relax(String key, int cost, Way from)
    {
        Point p = all.computeIfAbsent(key, Point::new);
        if (cost >= p.cost)
            return;
        fringe.remove(p);
        p.cost = cost;
        p.from = from;
        fringe.add(p);
    }

    static final String TARGET = "135702684";
    private final Map<String, Point> all = new HashMap<>();
    private final TreeSet<Point> fringe = new TreeSet<>(Comparator.<Point>comparingInt(p -> p.cost + p.rest)
        .thenComparingInt(p -> p.rest)
        .thenComparing(p -> p.key));

    static class Point
    {
        final String key;
        final int rest;
        int cost = Integer.MAX_VALUE / 2;
        Way from;

        Point(String key)
        {
            this.key = key;
            int sum = 0;
            for (char gem : "12345678".toCharArray())
            {
                int a = key.indexOf(gem), b = TARGET.indexOf(gem);
                sum += Math.abs(a/3 - b/3) + Math.abs(a%3 - b%3);
            }
            rest = sum;
        }
    }

    enum Way
    {
        UP(-1, 0), DOWN(1, 0), LEFT(0, -1), RIGHT(0, 1);
        final int di, dj;

        Optional<String> go(String text)
        {
            int z = text.indexOf('0');
            int i = z/3 + di, j = z%3 + dj;
            if (Math.min(i, j) < 0 || Math.max(i, j) > 2)
                return Optional.empty();
            StringBuilder buf = new StringBuilder(text);
            buf.setCharAt(z, text.charAt(3*i + j));
            buf.setCharAt(3*i + j, '0');
            return Optional.of(buf.toString());
        }

        Way(int di, int dj) { this.di = di; this.dj = dj; }
    }
}
