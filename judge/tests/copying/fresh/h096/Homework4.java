import java.util.ArrayList;
import java.util.Hashtable;
import java.util.Scanner;

/**
 * Homework 4. The open list is kept sorted by binary insertion.
 */
public class Homework4 {

    private static final String TARGET = "123456780";

    private static ArrayList<String> boards = new ArrayList<>();
    private static ArrayList<Integer> scores = new ArrayList<>();
    private static Hashtable<String, String> parent = new Hashtable<>();

    /**
     * @param board a board that was reached
     * @return how many parents it has
     */
    private static int depth(String board) {
        String above = parent.get(board);
        return above.isEmpty() ? 0 : 1 + depth(above);
    }

    /**
     * @return the distance of the tiles from index onwards
     */
    private static int distance(String board, int index) {
        if (index == board.length()) {
            return 0;
        }
        int tile = Character.getNumericValue(board.charAt(index));
        int mine = 0;
        if (tile > 0) {
            mine = Math.abs((tile - 1) / 3 - index / 3) + Math.abs((tile - 1) % 3 - index % 3);
        }
        return mine + distance(board, index + 1);
    }

    private static void insert(String board, String from) {
        parent.put(board, from);
        int score = depth(board) + distance(board, 0);
        int low = 0;
        int high = scores.size();
        while (low < high) {
            int middle = (low + high) / 2;
            if (scores.get(middle) >= score) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        scores.add(low, score);
        boards.add(low, board);
    }

    private static String swap(String board, int first, int second) {
        return board.substring(0, first) + board.charAt(second) + board.substring(first + 1, second)
                + board.charAt(first) + board.substring(second + 1);
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        insert(console.next(), "");
        int answer = -1;
        while (answer == -1 && !boards.isEmpty()) {
            scores.remove(scores.size() - 1);
            String board = boards.remove(boards.size() - 1);
            if (board.equals(TARGET)) {
                answer = depth(board);
            }
            int gap = board.indexOf('0');
            for (int other = 0; other < 9; other++) {
                int first = Math.min(gap, other);
                int second = Math.max(gap, other);
                if (second - first == 3 || (second - first == 1 && second % 3 != 0)) {
                    String next = swap(board, first, second);
                    if (!parent.containsKey(next) || depth(next) > depth(board) + 1) {
                        insert(next, board);
                    }
                }
            }
        }
        System.out.println(answer);
    }
}
