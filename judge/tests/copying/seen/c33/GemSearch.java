import java.util.*;

public class GemSearch {
    static final int WIDTH = 3;
    static final char HOLE = '0';
    static final String DESTINATION = "135702684";
    static final int[][] STEPS = { {0, 1}, {0, -1}, {1, 0}, {-1, 0} };

    public static void main(String[] argv) {
        int answer = run(new Scanner(System.in).nextLine().trim());
        System.out.println(answer);
    }

    // Main loop of the algorithm
    static int run(String first) {
        int popped = 0;
        Map<String, Integer> known = new HashMap<>();
        PriorityQueue<Snapshot> pending = new PriorityQueue<>(new Comparator<Snapshot>() {
            public int compare(Snapshot left, Snapshot right) {
                int gap = left.rating - right.rating;
                return gap;
            }
        });
        pending.offer(new Snapshot(0, first));
        known.put(first, 0);
        while (pending.size() > 0) {
            Snapshot head = pending.poll();
            popped++;
            if (known.get(head.cells) >= head.depth) {
                if (head.cells.equals(DESTINATION)) return head.depth;
                grow(head, pending, known);
            }
        }
        return -1;
    }

    static void grow(Snapshot head, PriorityQueue<Snapshot> pending, Map<String, Integer> known) {
        int deeper = 1 + head.depth;
        Iterator<String> it = reachable(head.cells).iterator();
        while (it.hasNext()) {
            String cand = it.next();
            if (known.get(cand) != null && known.get(cand) <= deeper) continue;
            pending.offer(new Snapshot(deeper, cand));
            known.put(cand, deeper);
        }
    }

    static boolean looksValid(String cells) {
        Set<Character> seen = new HashSet<>();
        for (char ch : cells.toCharArray()) seen.add(ch);
        return seen.size() == WIDTH * WIDTH;
    }

    static String slide(String cells, int hole, int source) {
        StringBuilder text = new StringBuilder(cells);
        text.setCharAt(source, HOLE);
        text.setCharAt(hole, cells.charAt(source));
        return text.toString();
    }

    static List<String> reachable(String cells) {
        int hole = cells.indexOf(HOLE);
        List<String> found = new ArrayList<>();
        int n = 0;
        while (n < STEPS.length) {
            int x = STEPS[n][1] + hole % WIDTH;
            int y = STEPS[n][0] + hole / WIDTH;
            if (x >= 0 && y >= 0 && WIDTH > x && WIDTH > y)
                found.add(slide(cells, hole, x + WIDTH * y));
            n++;
        }
        return found;
    }
}
