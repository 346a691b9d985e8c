import java.io.*;
import java.util.*;

class State {
    List<Integer> cells;
    List<String> story = new ArrayList<String>();
    int f;
}

public class Main {
    static List<Integer> goal = Arrays.asList(1, 2, 3, 8, 0, 4, 7, 6, 5);

    public static void main(String args[]) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        State s = new State();
        s.cells = new ArrayList<Integer>();
        System.out.println("***** A STAR 8 PUZZLE *****");
        System.out.println("Goal is " + goal);
        for (int r = 1; r <= 3; r++) {
            System.out.print("Row " + r + " (put -1 for empty) : ");
            Scanner line = new Scanner(br.readLine());
            while (line.hasNextInt()) s.cells.add(Math.max(0, line.nextInt()));
        }
        System.out.print("Is this correct " + s.cells + " ? (yes/no) ");
        if (!br.readLine().toLowerCase().startsWith("y")) {
            main(args);
            return;
        }

        PriorityQueue<State> q = new PriorityQueue<State>(100, new Comparator<State>() {
            public int compare(State a, State b) { return Integer.compare(a.f, b.f); }
        });
        HashSet<String> seen = new HashSet<String>();
        int off[] = {-3, 3, -1, 1};
        String tileGoes[] = {"down", "up", "right", "left"};
        while (!s.cells.equals(goal)) {
            if (seen.add(s.cells.toString())) {
                int e = s.cells.indexOf(0);
                for (int k = 0; k < 4; k++) {
                    int p = e + off[k];
                    if (p < 0 || p > 8 || (k > 1 && p / 3 != e / 3)) continue;
                    State t = new State();
                    t.cells = new ArrayList<Integer>(s.cells);
                    Collections.swap(t.cells, e, p);
                    t.story.addAll(s.story);
                    t.story.add("Slide " + t.cells.get(e) + " " + tileGoes[k]);
                    t.f = t.story.size();
                    for (int v = 1; v < 9; v++) {
                        int a = t.cells.indexOf(v), b = goal.indexOf(v);
                        t.f += Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
                    }
                    q.add(t);
                }
            }
            s = q.remove();
        }
        System.out.println();
        for (String x : s.story) System.out.println(x);
        System.out.println("Goal reached after visiting " + seen.size() + " states");
    }
}
