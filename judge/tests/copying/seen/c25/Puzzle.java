import java.util.HashMap;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Puzzle {

    enum Direction {
        NORTH(-1, 0), EAST(0, 1), SOUTH(1, 0), WEST(0, -1);

        final int dRow;
        final int dCol;

        Direction(int dRow, int dCol) {
            this.dRow = dRow;
            this.dCol = dCol;
        }
    }

    static class Vertex implements Comparable<Vertex> {
        final String label;
        int gCost = Integer.MAX_VALUE;
        int hCost;
        Vertex predecessor;

        Vertex(String label) {
            this.label = label;
        }

        public int compareTo(Vertex v) {
            int mine = gCost + hCost;
            int theirs = v.gCost + v.hCost;
            if (mine < theirs) return -1;
            else if (mine > theirs) return 1;
            else return 0;
        }
    }

    private final String goal;
    private final HashMap<String, Vertex> graph = new HashMap<>();
    private final PriorityQueue<Vertex> openSet = new PriorityQueue<>();

    public Puzzle(String goal) {
        this.goal = goal;
    }

    // Vertices are only created when the search first needs them
    private Vertex getVertex(String label) {
        Vertex v = graph.get(label);
        if (v == null) {
            v = new Vertex(label);
            int i = 0;
            for (char tile : label.toCharArray()) {
                if (tile != '0') {
                    v.hCost += Math.abs(goal.indexOf(tile) % 3 - i % 3)
                             + Math.abs(goal.indexOf(tile) / 3 - i / 3);
                }
                i++;
            }
            graph.put(label, v);
        }
        return v;
    }

    // Same as in Dijkstra. Has to come out of the queue before its key changes
    private void relax(Vertex u, Vertex v) {
        if (v.gCost > u.gCost + 1) {
            if (v.gCost != Integer.MAX_VALUE) openSet.remove(v);
            v.gCost = u.gCost + 1;
            v.predecessor = u;
            openSet.add(v);
        }
    }

    public int distanceFrom(String source) {
        Vertex s = getVertex(source);
        s.gCost = 0;
        openSet.add(s);
        while (openSet.peek() != null && !openSet.peek().label.equals(goal)) {
            Vertex u = openSet.poll();
            int blankRow = u.label.indexOf('0') / 3;
            int blankCol = u.label.indexOf('0') % 3;
            for (Direction d : Direction.values()) {
                int r = blankRow + d.dRow, c = blankCol + d.dCol;
                if (Math.min(r, c) < 0 || Math.max(r, c) > 2) continue;
                char tile = u.label.charAt(3 * r + c);
                relax(u, getVertex(u.label.replace(tile, '#').replace('0', tile).replace('#', '0')));
            }
        }
        return getVertex(goal).gCost;
    }

    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        Puzzle puzzle = new Puzzle("135702684");
        int moves = puzzle.distanceFrom(stdin.nextLine().strip());
        System.out.println(moves);
        stdin.close();
    }
}
