import java.util.*;

public class Main {
    static final List<Integer> GOAL = Arrays.asList(1, 3, 5, 7, 0, 2, 6, 8, 4);
    static int counter = 0;

    static class Entry {
        ArrayList<Integer> cells;
        int g, h, id = counter++;

        Entry(ArrayList<Integer> cells, int g) {
            this.cells = cells;
            this.g = g;
            for (int v = 1; v <= 8; v++) {
                int a = cells.indexOf(v), b = GOAL.indexOf(v);
                h += Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
            }
        }
    }

    public static void main(String[] args) {
        ArrayList<Integer> start = new ArrayList<>();
        for (char c : new Scanner(System.in).next().toCharArray()) start.add(c - '0');

        TreeSet<Entry> open = new TreeSet<>(
                Comparator.<Entry>comparingInt(e -> e.g + e.h).thenComparingInt(e -> -e.id));
        Map<List<Integer>, Entry> index = new HashMap<>();
        Entry root = new Entry(start, 0);
        open.add(root);
        index.put(start, root);

        while (!open.isEmpty()) {
            Entry cur = open.pollFirst();
            if (cur.cells.equals(GOAL)) {
                System.out.println(cur.g);
                return;
            }
            int zero = cur.cells.indexOf(0);
            for (int to : new int[]{zero - 1, zero + 1, zero - 3, zero + 3}) {
                if (to < 0 || to > 8 || (to / 3 != zero / 3 && to % 3 != zero % 3)) continue;
                ArrayList<Integer> next = new ArrayList<>(cur.cells);
                Collections.swap(next, zero, to);
                Entry old = index.get(next);
                if (old != null) {
                    if (old.g <= cur.g + 1) continue;
                    open.remove(old); // 找到更短的路，先删再插
                }
                Entry e = new Entry(next, cur.g + 1);
                index.put(next, e);
                open.add(e);
            }
        }
    }
}
