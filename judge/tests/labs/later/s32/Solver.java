import java.io.File;
import java.util.*;
// run: java Solver puzzle04.txt
public class Solver {
    private final Deque<Board> steps = new ArrayDeque<>();
    private static class SearchNode {
        Board board; SearchNode previous; int moves, priority;
        SearchNode(Board b, SearchNode p) { board = b; previous = p; moves = p == null ? 0 : p.moves + 1; priority = moves + b.manhattan(); }
    }
    public Solver(Board initial) {
        PriorityQueue<SearchNode> pq = new PriorityQueue<>(Comparator.comparing((SearchNode n) -> n.priority));
        Set<Board> old = new HashSet<>();
        pq.add(new SearchNode(initial, null));
        while (!pq.isEmpty()) {
            SearchNode n = pq.poll();
            if (n.board.manhattan() == 0) { for (; n != null; n = n.previous) steps.push(n.board); return; }
            if (old.add(n.board)) for (Board b : n.board.neighbors()) if (!old.contains(b)) pq.add(new SearchNode(b, n));
        }
    }
    public int moves() { return steps.size() - 1; }
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(new File(args[0]));
        int n = in.nextInt();
        int[][] tiles = new int[n][n];
        for (int[] row : tiles) for (int j = 0; j < n; j++) row[j] = in.nextInt();
        Solver s = new Solver(new Board(tiles));
        if (s.moves() < 0) System.out.println("No solution possible");
        else { System.out.println("Minimum number of moves = " + s.moves()); s.steps.forEach(System.out::println); }
    }
}
