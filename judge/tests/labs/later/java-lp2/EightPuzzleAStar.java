import java.util.*;

class PuzzleNode {
    int[][] board;
    int g, h;
    String move;
    PuzzleNode parent;
}

public class EightPuzzleAStar {
    static int[][] goal = { { 1, 2, 3 }, { 4, 5, 6 }, { 7, 8, 0 } };
    static int[] dx = { -1, 1, 0, 0 };
    static int[] dy = { 0, 0, -1, 1 };
    static String[] names = { "UP", "DOWN", "LEFT", "RIGHT" };

    static PuzzleNode create(int[][] b, PuzzleNode p, String move) {
        PuzzleNode n = new PuzzleNode();
        n.board = b;
        n.parent = p;
        n.move = move;
        if (p != null) n.g = p.g + 1;
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++)
                if (b[i][j] != 0)
                    n.h += Math.abs(i - (b[i][j] - 1) / 3) + Math.abs(j - (b[i][j] - 1) % 3);
        return n;
    }

    static void printPath(PuzzleNode n) {
        if (n == null) return;
        printPath(n.parent);
        System.out.println(n.move + "  (g=" + n.g + ", h=" + n.h + ")");
        for (int[] r : n.board) System.out.println(Arrays.toString(r));
        System.out.println();
    }

    static void solve(int[][] initial) {
        PriorityQueue<PuzzleNode> pq = new PriorityQueue<>((a, b) -> (a.g + a.h) - (b.g + b.h));
        HashSet<String> visited = new HashSet<>();
        pq.add(create(initial, null, "START"));
        while (!pq.isEmpty()) {
            PuzzleNode cur = pq.poll();
            if (Arrays.deepEquals(cur.board, goal)) {
                printPath(cur);
                System.out.println("Goal state achieved in " + cur.g + " moves");
                return;
            }
            if (!visited.add(Arrays.deepToString(cur.board))) continue;
            int x = 0, y = 0;
            for (int i = 0; i < 3; i++)
                for (int j = 0; j < 3; j++)
                    if (cur.board[i][j] == 0) { x = i; y = j; }
            for (int k = 0; k < 4; k++) {
                int nx = x + dx[k], ny = y + dy[k];
                if (nx >= 0 && nx < 3 && ny >= 0 && ny < 3) {
                    int[][] b = { cur.board[0].clone(), cur.board[1].clone(), cur.board[2].clone() };
                    b[x][y] = b[nx][ny];
                    b[nx][ny] = 0;
                    pq.add(create(b, cur, names[k]));
                }
            }
        }
        System.out.println("Solution does not exist");
    }

    public static void main(String[] args) {
        int[][] initial = {
            { 1, 8, 2 },
            { 0, 4, 3 },
            { 7, 6, 5 }
        };
        solve(initial);
    }
}
