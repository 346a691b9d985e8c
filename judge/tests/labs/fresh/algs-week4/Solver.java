import java.io.File;
import java.util.*;

public class Solver {
    private static class Step {
        Board board;
        Step previous;
        int moves, priority;

        Step(Board b, Step p) {
            board = b;
            previous = p;
            moves = p == null ? 0 : p.moves + 1;
            priority = moves + b.manhattan();
        }
    }

    private Step last;

    // find a solution to the initial board (using the A* algorithm)
    public Solver(Board initial) {
        PriorityQueue<Step> pq = new PriorityQueue<>(Comparator.comparingInt(s -> s.priority));
        Set<Board> done = new HashSet<>();
        pq.add(new Step(initial, null));
        while (last == null && !pq.isEmpty()) {
            Step s = pq.remove();
            if (s.priority == s.moves) last = s;
            else if (done.add(s.board))
                for (Board b : s.board.neighbors())
                    if (!done.contains(b)) pq.add(new Step(b, s));
        }
    }

    public int moves() {
        return last == null ? -1 : last.moves;
    }

    public Iterable<Board> solution() {
        Deque<Board> path = new ArrayDeque<>();
        for (Step s = last; s != null; s = s.previous) path.push(s.board);
        return path;
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(new File(args[0]));
        int n = in.nextInt();
        int[][] blocks = new int[n][n];
        for (int i = 0; i < n * n; i++) blocks[i / n][i % n] = in.nextInt();
        Solver solver = new Solver(new Board(blocks));
        if (solver.moves() < 0) System.out.println("No solution possible");
        else {
            System.out.println("Minimum number of moves = " + solver.moves());
            for (Board b : solver.solution()) System.out.println(b);
        }
    }
}
