import java.util.*;
public class Project1
{
   static Scanner kb = new Scanner(System.in);
   record Entry(String p, int g, int f) {}

   public static void main(String[] args)
   {
      while (true)
      {
         System.out.println("Select:\n[1] Random puzzle\n[2] Enter a puzzle\n[3] Exit");
         String c = kb.nextLine().trim(), p;
         if (c.equals("3")) break;
         if (c.equals("1")) {
            List<String> l = Arrays.asList("012345678".split(""));
            do { Collections.shuffle(l); p = String.join("", l); } while (!solvable(p));
         } else if (c.equals("2")) {
            System.out.println("Enter 9 digits on one line:");
            p = kb.nextLine().replaceAll("\\s", "");
         } else continue;
         if (p.length() != 9) { System.out.println("Bad input"); continue; }
         if (!solvable(p)) { System.out.println("That puzzle is unsolvable."); continue; }
         System.out.println("Select H Function:\n[1] H1 (misplaced)\n[2] H2 (distance)");
         solve(p, Integer.parseInt(kb.nextLine().trim()));
      }
   }
   static boolean solvable(String p)
   {
      p = p.replace("0", "");
      boolean even = true;
      for (int i = 0; i < 8; i++) for (int j = i + 1; j < 8; j++) if (p.charAt(i) > p.charAt(j)) even = !even;
      return even;
   }
   static void solve(String p, int which)
   {
      PriorityQueue<Entry> frontier = new PriorityQueue<>(Comparator.comparingInt(Entry::f));
      Set<String> explored = new HashSet<>();
      int cost = 0;
      Entry e = new Entry(p, 0, 0);
      for (; !e.p.equals("123456780"); e = frontier.remove())
      {
         if (!explored.add(e.p)) continue;
         int z = e.p.indexOf('0');
         for (int d = -3; d <= 3; d += 2)
         {
            int t = z + d;
            if (t < 0 || t > 8 || Math.abs(t % 3 - z % 3) > 1) continue;
            StringBuilder sb = new StringBuilder(e.p);
            sb.setCharAt(z, sb.charAt(t)); sb.setCharAt(t, '0');
            int h = 0;
            for (int i = 0; i < 9; i++) {
               int v = sb.charAt(i) - '1';
               if (v >= 0 && v != i) h += which == 1 ? 1 : Math.abs(v / 3 - i / 3) + Math.abs(v % 3 - i % 3);
            }
            frontier.add(new Entry(sb.toString(), e.g + 1, e.g + 1 + h));
            cost++;
         }
      }
      System.out.println("Search Cost: " + cost + "\nSolution Depth: " + e.g);
   }
}
