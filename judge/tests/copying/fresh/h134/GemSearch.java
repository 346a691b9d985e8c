import java.util.*;

public class GemSearch
{
    private static final int SIDE = 3;
    private static final char HOLE = '0';
    private static final String SOLVED = "135702684";
    private static final int[][] WAYS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    record Item(int total, int used, String cells) {}

    public static void main(String[] argv)
    {
        Scanner input = new Scanner(System.in);
        String first = input.next();
        PriorityQueue<Item> fringe = new PriorityQueue<>(Comparator.comparingInt(Item::total));
        fringe.add(new Item(remaining(first), 0, first));
        Map<String, Integer> lowest = new HashMap<>();
        lowest.put(first, 0);
        while (fringe.size() > 0)
        {
            Item cur = fringe.poll();
            if (lowest.get(cur.cells) >= cur.used)
            {
                if (SOLVED.equals(cur.cells))
                {
                    System.out.println(cur.used);
                    break;
                }
                int more = 1 + cur.used;
                int gap = cur.cells.indexOf(HOLE);
                for (int w = 0; w < WAYS.length; w++)
                {
                    int x = WAYS[w][1] + gap % SIDE;
                    int y = WAYS[w][0] + gap / SIDE;
                    if (x >= 0 && x < SIDE && y >= 0 && y < SIDE)
                    {
                        String son = slide(cur.cells, gap, x + SIDE * y);
                        if (lowest.getOrDefault(son, Integer.MAX_VALUE) <= more) continue;
                        fringe.add(new Item(remaining(son) + more, more, son));
                        lowest.put(son, more);
                    }
                }
            }
        }
    }

    static boolean wellFormed(String cells)
    {
        return cells.length() == SIDE * SIDE && cells.indexOf(HOLE) >= 0;
    }

    static String slide(String cells, int gap, int other)
    {
        char[] work = cells.toCharArray();
        work[gap] = work[other];
        work[other] = HOLE;
        return new String(work);
    }

    static int remaining(String cells)
    {
        int at = 0, acc = 0;
        while (at < SIDE * SIDE)
        {
            char gem = cells.charAt(at);
            if (gem != HOLE)
            {
                int home = SOLVED.indexOf(gem);
                acc += Math.abs(home % SIDE - at % SIDE) + Math.abs(home / SIDE - at / SIDE);
            }
            at++;
        }
        return acc;
    }
}
