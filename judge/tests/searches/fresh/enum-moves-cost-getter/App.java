import java.util.*;

/** A* search. Works but kind of slow?? */
public class App {
    public static void main(String[] args) throws Exception {
        char[] in = new Scanner(System.in).nextLine().replaceAll("\\s", "").toCharArray();
        Queue<State> frontier = new PriorityQueue<>();
        Set<String> explored = new HashSet<>();
        frontier.add(new State(in, null, null));
        while (!frontier.isEmpty()) {
            State s = frontier.poll();
            if (!explored.add(s.key())) continue;
            if (s.key().equals("12345678x")) {
                StringBuilder sb = new StringBuilder();
                for (; s.parent != null; s = s.parent) sb.append(s.move);
                System.out.println(sb.reverse());
                return;
            }
            for (State.Move m : State.Move.values()) {
                State n = s.apply(m);
                if (n != null && !explored.contains(n.key())) frontier.add(n);
            }
        }
        System.out.println("unsolvable");
    }
}
