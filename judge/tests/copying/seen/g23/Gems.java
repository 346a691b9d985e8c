import java.util.*;

public class Gems {
    static String done = "135702684";
    static Map<String, Integer> g = new HashMap<>(), f = new HashMap<>();
    static TreeSet<String> open = new TreeSet<>(
            Comparator.comparing((String s) -> f.get(s)).thenComparing(s -> s));

    static void reach(String s, int steps) {
        if (g.containsKey(s)) {
            if (g.get(s) <= steps) return;
            open.remove(s);
        }
        g.put(s, steps);
        for (String t : "1 2 3 4 5 6 7 8".split(" "))
            steps += Math.abs(s.indexOf(t) / 3 - done.indexOf(t) / 3) + Math.abs(s.indexOf(t) % 3 - done.indexOf(t) % 3);
        f.put(s, steps);
        open.add(s);
    }

    static String pull(String s, int from) {
        return s.substring(0, from).replace('0', s.charAt(from)) + "0" + s.substring(from + 1).replace('0', s.charAt(from));
    }

    public static void main(String[] args) {
        reach(new Scanner(System.in).next(), 0);
        for (String s = open.pollFirst(); !s.equals(done); s = open.pollFirst()) {
            int o = s.indexOf('0'), n = g.get(s) + 1;
            if (o >= 3) reach(pull(s, o - 3), n);
            if (o < 6) reach(pull(s, o + 3), n);
            if (o % 3 >= 1) reach(pull(s, o - 1), n);
            if (o % 3 < 2) reach(pull(s, o + 1), n);
        }
        System.out.println(g.get(done));
    }
}
