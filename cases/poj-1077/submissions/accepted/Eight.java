import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Scanner;

/** A* with the Manhattan distance, after a parity test. */
public class Eight {
    static final String GOAL = "12345678x";

    static class Node {
        final String board;
        final String path;
        final int f;

        Node(String board, String path) {
            this.board = board;
            this.path = path;
            int h = 0;
            for (char tile = '1'; tile <= '8'; tile++) h += apart(board.indexOf(tile), tile - '1');
            f = path.length() + h;
        }
    }

    static int apart(int a, int b) {
        return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
    }

    static boolean solvable(String board) {
        String tiles = board.replace("x", "");
        int inversions = 0;
        for (int i = 0; i < 8; i++)
            for (int j = 0; j < i; j++) if (tiles.charAt(j) > tiles.charAt(i)) inversions++;
        return inversions % 2 == 0;
    }

    static String solve(String start) {
        PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingInt(node -> node.f));
        Map<String, Integer> best = new HashMap<>();
        open.add(new Node(start, ""));
        while (!open.peek().board.equals(GOAL)) {
            Node node = open.poll();
            int blank = node.board.indexOf('x');
            int[] targets = {blank - 3, blank + 3, blank - 1, blank + 1};
            for (int move = 0; move < 4; move++) {
                int cell = targets[move];
                if (cell < 0 || cell > 8 || apart(blank, cell) != 1) continue;
                char[] tiles = node.board.toCharArray();
                tiles[blank] = tiles[cell];
                tiles[cell] = 'x';
                Node next = new Node(new String(tiles), node.path + "udlr".charAt(move));
                if (next.path.length() < best.getOrDefault(next.board, Integer.MAX_VALUE)) {
                    best.put(next.board, next.path.length());
                    open.add(next);
                }
            }
        }
        return open.peek().path;
    }

    public static void main(String[] args) {
        String start = new Scanner(System.in).nextLine().replace(" ", "");
        System.out.println(solvable(start) ? solve(start) : "unsolvable");
    }
}
