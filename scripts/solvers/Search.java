import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;

/** Searches of every kind, for the benchmarks: Search GOAL KIND */
public class Search {
    static String goal;
    static String kind;

    static class Node implements Comparable<Node> {
        final String board;
        final int g;
        final int f;

        Node(String board, int g) {
            this.board = board;
            this.g = g;
            f = g + estimate(board);
        }

        public int compareTo(Node other) {
            return f - other.f;
        }
    }

    static int apart(int a, int b) {
        return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
    }

    static int estimate(String board) {
        if (kind.equals("dijkstra")) return 0;
        int sum = 0;
        for (int cell = 0; cell < 9; cell++) {
            char tile = board.charAt(cell);
            if (tile == '0') continue;
            int steps = apart(cell, goal.indexOf(tile));
            sum += kind.equals("misplaced") ? Math.min(steps, 1) : steps;
        }
        return sum;
    }

    static List<String> neighbours(String board) {
        List<String> found = new ArrayList<>();
        int blank = board.indexOf('0');
        for (int cell = 0; cell < 9; cell++) {
            if (apart(blank, cell) != 1) continue;
            char[] tiles = board.toCharArray();
            tiles[blank] = tiles[cell];
            tiles[cell] = '0';
            found.add(new String(tiles));
        }
        return found;
    }

    static int aStar(String start) {
        Queue<Node> open = new PriorityQueue<>();
        Set<String> closed = new HashSet<>();
        open.add(new Node(start, 0));
        while (!open.peek().board.equals(goal)) {
            Node best = open.poll();
            if (!closed.add(best.board)) continue;
            for (String near : neighbours(best.board))
                if (!closed.contains(near)) open.add(new Node(near, best.g + 1));
        }
        return open.peek().g;
    }

    /** Says whether the goal is within so many moves of a board, without going back to the one before. */
    static boolean fits(String board, String before, int moves) {
        int h = estimate(board);
        if (h == 0) return true;
        if (h > moves) return false;
        for (String near : neighbours(board))
            if (!near.equals(before) && fits(near, board, moves - 1)) return true;
        return false;
    }

    static int idaStar(String start) {
        int moves = estimate(start);
        while (!fits(start, "", moves)) moves += 2;
        return moves;
    }

    /** Gives the moves to each board that is found before the end, or to all if the end is no board. */
    static Map<String, Integer> breadthFirst(String start, String end) {
        Map<String, Integer> moves = new HashMap<>(Map.of(start, 0));
        Queue<String> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty() && !moves.containsKey(end)) {
            String board = open.poll();
            for (String near : neighbours(board)) {
                boolean isNew = moves.putIfAbsent(near, moves.get(board) + 1) == null;
                if (isNew) open.add(near);
            }
        }
        return moves;
    }

    static int solve(String start) {
        if (kind.equals("ida")) return idaStar(start);
        if (kind.equals("bfs")) return breadthFirst(start, goal).get(goal);
        if (kind.equals("table")) return breadthFirst(goal, "").get(start);
        return aStar(start);
    }

    public static void main(String[] args) {
        goal = args[0];
        kind = args[1];
        String start = new Scanner(System.in).next();
        System.out.println(solve(start));
    }
}
