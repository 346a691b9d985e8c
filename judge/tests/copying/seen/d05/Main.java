import java.util.ArrayList;
import java.util.HashMap;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Main {
    static String goal = "135702684";

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String start = sc.next();
        sc.close();

        PriorityQueue<State> queue = new PriorityQueue<State>();
        HashMap<String, Integer> best = new HashMap<String, Integer>();
        queue.add(new State(start, 0));
        best.put(start, 0);

        int answer = -1;
        while (queue.size() > 0) {
            State current = queue.poll();
            if (current.moves > best.get(current.board)) {
                continue; // old entry
            }
            if (current.board.equals(goal)) {
                answer = current.moves;
                break;
            }
            for (State child : current.getChildren()) {
                if (!best.containsKey(child.board) || child.moves < best.get(child.board)) {
                    best.put(child.board, child.moves);
                    queue.add(child);
                }
            }
        }
        System.out.println(answer);
    }
}

class State implements Comparable<State> {
    String board;
    int moves;
    int score;

    State(String board, int moves) {
        this.board = board;
        this.moves = moves;
        this.score = moves + manhattan();
    }

    int manhattan() {
        int dist = 0;
        for (int i = 0; i < board.length(); i++) {
            char c = board.charAt(i);
            if (c != '0') {
                int where = Main.goal.indexOf(c);
                dist += Math.abs(i / 3 - where / 3);
                dist += Math.abs(i % 3 - where % 3);
            }
        }
        return dist;
    }

    // makes the state you get by swapping a and b
    State swap(int a, int b) {
        StringBuilder sb = new StringBuilder(board);
        sb.setCharAt(a, board.charAt(b));
        sb.setCharAt(b, board.charAt(a));
        return new State(sb.toString(), moves + 1);
    }

    ArrayList<State> getChildren() {
        ArrayList<State> list = new ArrayList<State>();
        int zero = board.indexOf('0');
        if (zero / 3 > 0) list.add(swap(zero, zero - 3));
        if (zero / 3 < 2) list.add(swap(zero, zero + 3));
        if (zero % 3 > 0) list.add(swap(zero, zero - 1));
        if (zero % 3 < 2) list.add(swap(zero, zero + 1));
        return list;
    }

    @Override
    public int compareTo(State other) {
        return this.score - other.score;
    }
}
