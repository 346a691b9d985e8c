import java.util.*;

public class Puzzle {
    static class State {
        int[] a;
        int level, cost;
        State prev;

        State(int[] a, State prev) {
            this.a = a;
            this.prev = prev;
            level = prev == null ? 0 : prev.level + 1;
            cost = level + distance(a);
        }
    }

    // euclidean distance heuristic
    static int distance(int[] a) {
        int d = 0;
        for (int i = 0; i < 9; i++) {
            if (a[i] == 0) continue;
            int r = i / 3 - (a[i] - 1) / 3;
            int c = i % 3 - (a[i] - 1) % 3;
            d += r * r + c * c;
        }
        return d;
    }

    static void print(State s) {
        if (s.prev != null) print(s.prev);
        for (int i = 0; i < 9; i++) {
            System.out.print((s.a[i] == 0 ? "*" : "" + s.a[i]) + "\t");
            if (i % 3 == 2) System.out.println();
        }
        System.out.println("=================");
    }

    public static void main(String args[]) {
        Scanner sc = new Scanner(System.in);
        int[] a = new int[9];
        System.out.println("Enter elements of initial board (0 for empty tile) : ");
        for (int i = 0; i < 9; i++) a[i] = sc.nextInt();

        PriorityQueue<State> open = new PriorityQueue<>((x, y) -> x.cost - y.cost);
        HashSet<String> closed = new HashSet<>();
        open.add(new State(a, null));
        while (!open.isEmpty()) {
            State s = open.poll();
            if (distance(s.a) == 0) {
                print(s);
                System.out.println("Optimal number of moves : " + s.level);
                return;
            }
            if (!closed.add(Arrays.toString(s.a))) continue;
            int z = 0;
            while (s.a[z] != 0) z++;
            for (int k = 0; k < 9; k++) {
                if (Math.abs(k / 3 - z / 3) + Math.abs(k % 3 - z % 3) != 1) continue;
                int[] b = s.a.clone();
                b[z] = b[k];
                b[k] = 0;
                open.add(new State(b, s));
            }
        }
        System.out.println("Board can not be solved");
    }
}
