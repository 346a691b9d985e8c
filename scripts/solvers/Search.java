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
        int sum = 0;
        for (int cell = 0; cell < 9 && !kind.equals("dijkstra"); cell++) {
            int steps = board.charAt(cell) == '0' ? 0 : apart(cell, goal.indexOf(board.charAt(cell)));
            sum += kind.equals("misplaced") ? Math.min(steps, 1) : steps;
        }
        return sum;
    }

    static List<String> neighbours(String board) {
        List<String> found = new ArrayList<>();
        for (int blank = board.indexOf('0'), cell = 0; cell < 9; cell++) {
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
        for (open.add(new Node(start, 0)); !open.peek().board.equals(goal); ) {
            Node best = open.poll();
            if (!closed.add(best.board)) continue;
            for (String near : neighbours(best.board))
                if (!closed.contains(near)) open.add(new Node(near, best.g + 1));
        }
        return open.peek().g;
    }

    static boolean fits(String board, String before, int moves) {
        int h = estimate(board);
        if (h == 0 || h > moves) return h == 0;
        for (String near : neighbours(board))
            if (!near.equals(before) && fits(near, board, moves - 1)) return true;
        return false;
    }

    static int idaStar(String start) {
        int moves = estimate(start);
        while (!fits(start, "", moves)) moves += 2;
        return moves;
    }

    static Map<String, Integer> breadthFirst(String start, String end) {
        Map<String, Integer> moves = new HashMap<>(Map.of(start, 0));
        Queue<String> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty() && !moves.containsKey(end)) {
            String board = open.poll();
            for (String near : neighbours(board))
                if (moves.putIfAbsent(near, moves.get(board) + 1) == null) open.add(near);
        }
        return moves;
    }

    public static void main(String[] args) {
        goal = args[0];
        kind = args[1];
        String start = new Scanner(System.in).next();
        if (kind.equals("ida")) System.out.println(idaStar(start));
        else if (kind.equals("bfs")) System.out.println(breadthFirst(start, goal).get(goal));
        else if (kind.equals("table")) System.out.println(breadthFirst(goal, "").get(start));
        else System.out.println(aStar(start));
    }
}
