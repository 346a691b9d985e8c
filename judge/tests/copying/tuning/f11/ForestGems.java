import java.io.*;
import java.util.*;

/**
 * 森林宝石（八数码）
 */
public class ForestGems {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String line = br.readLine().trim();
        int[][] data = new int[3][3];
        for (int i = 0; i < 9; i++) {
            data[i / 3][i % 3] = line.charAt(i) - '0';
        }
        Board result = search(new Board(data, null));
        // printPath(result);
        System.out.println(result == null ? -1 : result.getDepth());
    }

    private static Board search(Board first) {
        Queue<Board> open = new PriorityQueue<>(Comparator.comparingInt(Board::getValue));
        Set<Board> closed = new HashSet<>();
        open.offer(first);
        while (!open.isEmpty()) {
            Board top = open.poll();
            if (top.isTarget()) {
                return top;
            }
            // 已经扩展过的不再扩展
            if (!closed.add(top)) {
                continue;
            }
            for (Direction d : Direction.values()) {
                Board child = top.move(d);
                if (child != null && !closed.contains(child)) {
                    open.offer(child);
                }
            }
        }
        return null;
    }

    private static void printPath(Board b) {
        if (b == null) {
            return;
        }
        printPath(b.getParent());
        System.out.println(b);
    }
}
