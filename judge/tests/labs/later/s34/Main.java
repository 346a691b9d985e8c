import java.util.*;
class Tile {
    List<Integer> grid; int steps, score;
    Tile(List<Integer> grid, int steps) {
        this.grid = grid; this.steps = steps;
        for (int i = 0; i < 9; i++) {
            int want = (grid.get(i) + 8) % 9;
            score += Math.abs(want / 3 - i / 3) + Math.abs(want % 3 - i % 3);
        }
    }
}
public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("How many rows? ");
        int n = input.nextInt();
        if (n != 3) { System.out.println("Only 3 works for now"); return; }
        System.out.println("Type the tiles (0 = empty):");
        List<Integer> first = new ArrayList<>();
        while (first.size() < 9) first.add(input.nextInt());
        PriorityQueue<Tile> open = new PriorityQueue<>((a, b) -> a.score != b.score ? a.score - b.score : a.steps - b.steps);
        Set<List<Integer>> been = new HashSet<>();
        open.add(new Tile(first, 0));
        while (!open.isEmpty()) {
            Tile t = open.poll();
            if (t.score == 0) { System.out.println("A* solved it in " + t.steps + " steps!"); return; }
            if (!been.add(t.grid)) continue;
            int e = t.grid.indexOf(0);
            int[] go = {e > 2 ? e - 3 : e, e < 6 ? e + 3 : e, e % 3 > 0 ? e - 1 : e, e % 3 < 2 ? e + 1 : e};
            for (int k : go) {
                List<Integer> copy = new ArrayList<>(t.grid);
                Collections.swap(copy, e, k);
                if (!been.contains(copy)) open.add(new Tile(copy, t.steps + 1));
            }
        }
        System.out.println("Impossible puzzle");
    }
}
