import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Scanner;

/**
 * 森林宝石，按照 Python 模板的三个函数改写成 Java
 */
public class ForestGems {

    private static final String GOAL = "135702684";

    private static class State {
        String board;
        int g;
        int f;

        State(String board, int g) {
            this.board = board;
            this.g = g;
            this.f = g + estimate(board);
        }
    }

    /** 走一步能到达的所有状态 */
    private static List<String> neighbours(String board) {
        List<String> result = new ArrayList<>();
        int index = board.indexOf('0');
        int[][] directions = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
        for (int[] direction : directions) {
            int newRow = index / 3 + direction[0];
            int newCol = index % 3 + direction[1];
            if (newRow < 0 || newRow > 2 || newCol < 0 || newCol > 2) {
                continue;
            }
            int newIndex = newRow * 3 + newCol;
            StringBuilder sb = new StringBuilder(board);
            sb.setCharAt(index, board.charAt(newIndex));
            sb.setCharAt(newIndex, '0');
            result.add(sb.toString());
        }
        return result;
    }

    /** 曼哈顿距离，不算空格 */
    private static int estimate(String board) {
        int distance = 0;
        for (char c = '1'; c <= '8'; c++) {
            int from = board.indexOf(c);
            int to = GOAL.indexOf(c);
            distance += Math.abs(from / 3 - to / 3);
            distance += Math.abs(from % 3 - to % 3);
        }
        return distance;
    }

    private static int fewestMoves(String start) {
        PriorityQueue<State> queue = new PriorityQueue<>(new Comparator<State>() {
            @Override
            public int compare(State o1, State o2) {
                return o1.f - o2.f;
            }
        });
        Map<String, Integer> best = new HashMap<>();
        best.put(start, 0);
        queue.offer(new State(start, 0));

        while (!queue.isEmpty()) {
            State current = queue.poll();
            if (current.g > best.get(current.board)) {
                continue; // 过时的记录
            }
            if (GOAL.equals(current.board)) {
                return current.g;
            }
            for (String next : neighbours(current.board)) {
                Integer old = best.get(next);
                if (old == null || current.g + 1 < old) { // 更新步骤
                    best.put(next, current.g + 1);
                    queue.offer(new State(next, current.g + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        String start = scanner.nextLine().trim();
        System.out.println(fewestMoves(start));
    }
}
