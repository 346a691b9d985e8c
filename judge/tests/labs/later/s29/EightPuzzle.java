import java.util.*;
public class EightPuzzle {
    static String goal = "";
    static class St { String b; St prev; int g, f; }
    static String ask(String what) {
        String s = "";
        System.out.println("Enter the " + what + " state:");
        for (int i = 1; i <= 3; i++) {
            System.out.print("Row " + i + ": ");
            Scanner sc = new Scanner(System.in);
            s += sc.nextLine().replace(" ", "");
        }
        return s;
    }
    static St make(String b, St prev) {
        St s = new St(); s.b = b; s.prev = prev;
        s.f = s.g = prev == null ? 0 : prev.g + 1;
        for (int i = 0; i < 9; i++) {
            int j = goal.indexOf(b.charAt(i));
            if (b.charAt(i) != '0') s.f += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
        }
        return s;
    }
    public static void main(String[] args) {
        String init = ask("initial");
        goal = ask("goal");
        PriorityQueue<St> pq = new PriorityQueue<>((a, b) -> a.f - b.f);
        HashSet<String> closed = new HashSet<>();
        pq.add(make(init, null));
        while (!pq.isEmpty()) {
            St s = pq.poll();
            if (s.b.equals(goal)) {
                Stack<St> st = new Stack<>();
                for (St p = s; p != null; p = p.prev) st.push(p);
                while (!st.empty()) System.out.println(st.pop().b.replaceAll("(.)(.)(.)", "$1 $2 $3\n"));
                System.out.println("Path cost: " + s.g + "\nNodes expanded: " + closed.size());
                return;
            }
            if (!closed.add(s.b)) continue;
            int z = s.b.indexOf('0');
            for (int k : new int[]{z - 3, z + 3, z % 3 == 0 ? -1 : z - 1, z % 3 == 2 ? -1 : z + 1}) {
                if (k < 0 || k > 8) continue;
                char[] c = s.b.toCharArray(); c[z] = c[k]; c[k] = '0';
                pq.add(make(new String(c), s));
            }
        }
        System.out.println("No solution");
    }
}
