import java.util.*;

public class Solution {
    enum Dir {
        U(-1, 0), D(1, 0), L(0, -1), R(0, 1);

        final int dr, dc;

        Dir(int dr, int dc) {
            this.dr = dr;
            this.dc = dc;
        }

        Optional<String> apply(String s) {
            int from = s.indexOf('0');
            int r = from / 3 + dr, c = from % 3 + dc;
            if (Math.min(r, c) < 0 || Math.max(r, c) > 2) return Optional.empty();
            StringBuilder sb = new StringBuilder(s);
            sb.setCharAt(from, s.charAt(3 * r + c));
            sb.setCharAt(3 * r + c, '0');
            return Optional.of(sb.toString());
        }
    }

    static class Vertex {
        final String id;
        final int h;
        int g = Integer.MAX_VALUE / 2;
        Dir via;

        Vertex(String id) {
            this.id = id;
            int t = 0;
            for (char c : "12345678".toCharArray()) {
                int p = id.indexOf(c), q = END.indexOf(c);
                t += Math.abs(p / 3 - q / 3) + Math.abs(p % 3 - q % 3);
            }
            h = t;
        }
    }

    static final String END = "135702684";
    private final Map<String, Vertex> graph = new HashMap<>();
    // a TreeSet allows a real decrease-key: remove, change, add
    private final TreeSet<Vertex> open = new TreeSet<>(
            Comparator.<Vertex>comparingInt(v -> v.g + v.h).thenComparingInt(v -> v.h).thenComparing(v -> v.id));

    private void decrease(String id, int g, Dir via) {
        Vertex v = graph.computeIfAbsent(id, Vertex::new);
        if (g >= v.g) return;
        open.remove(v);
        v.g = g;
        v.via = via;
        open.add(v);
    }

    public int slidingPuzzle(String begin) {
        decrease(begin, 0, null);
        for (Vertex u; (u = open.pollFirst()) != null; ) {
            if (u.h == 0) return u.g;
            for (Dir d : Dir.values()) {
                Optional<String> next = d.apply(u.id);
                if (next.isPresent()) decrease(next.get(), u.g + 1, d);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(new Solution().slidingPuzzle(new Scanner(System.in).nextLine().strip()));
    }
}
