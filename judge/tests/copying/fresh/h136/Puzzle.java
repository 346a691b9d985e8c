import java.util.*;

public class Puzzle {
    static final int[] COL_STEP = {0, 0, -1, 1};
    static final int[] ROW_STEP = {-1, 1, 0, 0};
    static final Map<String, Integer> total = new HashMap<>();
    static final Map<String, Integer> moves = new HashMap<>();
    static final PriorityQueue<String> fringe = new PriorityQueue<>(new ByTotal());

    static class ByTotal implements Comparator<String> {
        public int compare(String left, String right) {
            int b = total.get(right);
            int a = total.get(left);
            return a - b;
        }
    }

    static void expand(String now) {
        int gap = now.indexOf("0");
        int col = gap % Grids.N, row = gap / Grids.N;
        int deeper = 1 + moves.get(now);
        int way = -1;
        while (++way < 4) {
            int c = COL_STEP[way] + col;
            int r = ROW_STEP[way] + row;
            if (c < 0 || c >= Grids.N || r < 0 || r >= Grids.N) continue;
            char[][] grid = Grids.unpack(now);
            grid[row][col] = grid[r][c];
            grid[r][c] = Grids.HOLE;
            String son = Grids.pack(grid);
            boolean known = moves.containsKey(son);
            if (!known || deeper < moves.get(son)) {
                if (known) fringe.remove(son);
                total.put(son, Grids.distance(grid) + deeper);
                moves.put(son, deeper);
                fringe.offer(son);
            }
        }
    }

    public static void main(String[] argv) {
        String first = new Scanner(System.in).next();
        total.put(first, Grids.distance(Grids.unpack(first)));
        moves.put(first, 0);
        for (fringe.offer(first); fringe.size() > 0; ) {
            String now = fringe.poll();
            if (now.equals(Grids.SOLVED)) break;
            expand(now);
        }
        int answer = moves.get(Grids.SOLVED);
        System.out.println(answer);
    }
}
