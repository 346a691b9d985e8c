import java.util.*;

public class Main {
    static final String GOAL = "135702684";

    static List<String> neighbours(String board) {
        List<String> list = new LinkedList<>();
        int zero = board.indexOf('0');
        for (int to : new int[]{zero - 1, zero + 1, zero - 3, zero + 3}) {
            if (to < 0 || to > 8 || (to / 3 != zero / 3 && to % 3 != zero % 3)) continue;
            String s = board.replace('0', board.charAt(to));
            list.add(s.substring(0, to) + "0" + s.substring(to + 1));
        }
        return list;
    }

    static int estimate(String board) {
        int h = 0;
        for (char t = '1'; t < '9'; t++)
            h += Math.abs(board.indexOf(t) / 3 - GOAL.indexOf(t) / 3) + Math.abs(board.indexOf(t) % 3 - GOAL.indexOf(t) % 3);
        return h;
    }

    static int fewestMoves(String start) {
        TreeMap<Integer, Deque<String>> queue = new TreeMap<>();
        HashMap<String, Integer> best = new HashMap<>();
        best.put(start, 0);
        queue.put(estimate(start), new ArrayDeque<>(List.of(start)));
        while (true) {
            String board = queue.firstEntry().getValue().pop();
            if (queue.firstEntry().getValue().isEmpty()) queue.pollFirstEntry();
            int g = best.get(board);
            if (board.equals(GOAL)) return g;
            for (String next : neighbours(board))
                if (!best.containsKey(next) || g + 1 < best.get(next)) {
                    best.put(next, g + 1);
                    queue.computeIfAbsent(g + 1 + estimate(next), k -> new ArrayDeque<>()).push(next);
                }
        }
    }

    public static void main(String[] args) {
        System.out.println(fewestMoves(new Scanner(System.in).next()));
    }
}
