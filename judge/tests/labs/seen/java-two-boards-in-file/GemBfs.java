import java.nio.file.*;
import java.util.*;

// breadth first, for the comparison table in the report
public class GemBfs
{
    public static void main(String[] args) throws Exception
    {
        String all = new String(Files.readAllBytes(Paths.get("gems.txt"))).replaceAll("\\s", "");
        String goal = all.substring(9, 18);
        Map<String, Integer> depth = new HashMap<>();
        Deque<String> line = new ArrayDeque<>();
        line.add(all.substring(0, 9));
        depth.put(line.peek(), 0);
        while (!line.isEmpty() && !depth.containsKey(goal))
        {
            String s = line.poll();
            int hole = s.indexOf('0');
            for (int n = 0; n < 9; n++)
                if (Math.abs(n / 3 - hole / 3) + Math.abs(n % 3 - hole % 3) == 1)
                {
                    String t = s.replace('0', '?').replace(s.charAt(n), '0').replace('?', s.charAt(n));
                    if (depth.putIfAbsent(t, depth.get(s) + 1) == null) line.add(t);
                }
        }
        System.out.println("BFS depth " + depth.get(goal) + ", nodes " + depth.size());
    }
}
