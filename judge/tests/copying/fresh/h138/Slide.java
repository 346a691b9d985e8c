import java.util.*;

public class Slide {
    static final int COUNT = 9, CENTRE = 4;
    static final int[] JUMPS = {-3, -1, 1, 3};
    static final int[] SOLVED = {1, 3, 5, 7, 0, 2, 6, 8, 4};

    static int misplaced(int[] tiles) {
        int p = 0, wrong = COUNT - 1;
        while (p < COUNT) {
            if (CENTRE != p && SOLVED[p] == tiles[p]) wrong -= 1;
            p++;
        }
        return wrong;
    }

    static Step cheapest(LinkedList<Step> todo) {
        Step pick = todo.getFirst();
        Iterator<Step> it = todo.iterator();
        while (it.hasNext()) {
            Step s = it.next();
            if (pick.total > s.total) pick = s;
        }
        return pick;
    }

    static int depthOf(Step s) {
        return s == null ? -1 : s.used;
    }

    static Step follow(Step from, int to) {
        Step s = new Step();
        s.used = 1 + from.used;
        s.gap = to;
        s.tiles = Arrays.copyOf(from.tiles, COUNT);
        s.tiles[from.gap] = s.tiles[to];
        s.tiles[to] = 0;
        s.total = misplaced(s.tiles) + s.used;
        return s;
    }

    public static void main(String[] argv) {
        Set<String> closed = new HashSet<>();
        LinkedList<Step> todo = new LinkedList<>();
        String line = new Scanner(System.in).next();
        Step root = new Step();
        root.gap = line.indexOf("0");
        root.tiles = new int[COUNT];
        for (int p = 0; COUNT > p; ++p) root.tiles[p] = line.charAt(p) - '0';
        todo.add(root);
        while (!todo.isEmpty()) {
            Step cur = cheapest(todo);
            if (Arrays.equals(SOLVED, cur.tiles)) {
                System.out.println(cur.used);
                break;
            }
            closed.add(Arrays.toString(cur.tiles));
            todo.remove(cur);
            for (int jump : JUMPS) {
                int to = jump + cur.gap;
                if (to >= COUNT || to < 0) continue;
                Step son = follow(cur, to);
                String label = Arrays.toString(son.tiles);
                if (closed.contains(label)) continue;
                todo.add(son);
            }
        }
    }
}

class Step {
    int total, used, gap;
    int[] tiles;
}
