import java.io.File;
import java.io.IOException;
import java.util.*;

// gems.txt: the start, an empty line, then the goal
public class GemSolver
{
    static List<Integer> wanted;

    static class Entry
    {
        List<Integer> gems;
        Entry before;
        int used, total;

        Entry(List<Integer> gems, Entry before)
        {
            this.gems = gems;
            this.before = before;
            total = used = before == null ? 0 : before.used + 1;
            for (int gem = 1; gem <= 8; gem++)
            {
                int p = gems.indexOf(gem), q = wanted.indexOf(gem);
                total += Math.abs(p / 3 - q / 3) + Math.abs(p % 3 - q % 3);
            }
        }
    }

    static List<Integer> nine(Scanner file)
    {
        List<Integer> l = new ArrayList<>();
        while (l.size() < 9) l.add(file.nextInt());
        return l;
    }

    static void print(Entry e)
    {
        if (e.before != null) print(e.before);
        System.out.println("#" + e.used + "\n┌───────┐");
        for (int r = 0; r < 9; r += 3)
            System.out.println(String.format("│ %d %d %d │", e.gems.subList(r, r + 3).toArray()).replace('0', '□'));
        System.out.println("└───────┘");
    }

    public static void main(String[] args) throws IOException
    {
        Scanner file = new Scanner(new File("gems.txt"));
        List<Integer> given = nine(file);
        wanted = nine(file);
        Queue<Entry> waiting = new PriorityQueue<>((a, b) -> a.total != b.total ? a.total - b.total : b.used - a.used);
        Set<List<Integer>> finished = new HashSet<>();
        for (Entry e = new Entry(given, null); e != null; e = waiting.poll())
        {
            if (e.gems.equals(wanted))
            {
                print(e);
                return;
            }
            if (!finished.add(e.gems)) continue;
            int hole = e.gems.indexOf(0);
            for (int d : new int[] {-3, -1, 1, 3})
            {
                int n = hole + d;
                if (n < 0 || n > 8 || (d * d == 1 && n / 3 != hole / 3)) continue;
                List<Integer> next = new ArrayList<>(e.gems);
                Collections.swap(next, hole, n);
                waiting.add(new Entry(next, e));
            }
        }
        System.out.println("The gems cannot be arranged.");
    }
}
