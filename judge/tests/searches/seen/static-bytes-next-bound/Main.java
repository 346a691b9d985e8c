import java.util.Scanner;

public class Main {
    static final int FOUND = -1;
    static final char[] NAME = {'u', 'l', 'd', 'r'};
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, -1, 0, 1};
    static byte[] board = new byte[9];
    static StringBuilder path = new StringBuilder();

    static int h() {
        int sum = 0;
        for (int i = 0; i < 9; i++) {
            if (board[i] == 0) continue;
            sum += Math.abs(board[i] / 3 - i / 3) + Math.abs(board[i] % 3 - i % 3);
        }
        return sum;
    }

    // 返回超过阈值的最小f，作为下一轮的阈值
    static int search(int blank, int g, int bound, int back) {
        int h = h();
        if (g + h > bound) return g + h;
        if (h == 0) return FOUND;
        int min = Integer.MAX_VALUE;
        for (int d = 0; d < 4; d++) {
            int r = blank / 3 + DR[d], c = blank % 3 + DC[d];
            if (d == back || r < 0 || r > 2 || c < 0 || c > 2) continue;
            int to = r * 3 + c;
            board[blank] = board[to];
            board[to] = 0;
            path.append(NAME[d]);
            int t = search(to, g + 1, bound, (d + 2) % 4);
            if (t == FOUND) return FOUND;
            min = Math.min(min, t);
            path.setLength(g);
            board[to] = board[blank];
            board[blank] = 0;
        }
        return min;
    }

    public static void main(String[] args) {
        String line = new Scanner(System.in).next();
        for (int i = 0; i < 9; i++) board[i] = (byte) (line.charAt(i) - '0');
        int bound = h();
        while (bound != FOUND && bound < 40) bound = search(line.indexOf('0'), 0, bound, -1);
        System.out.println(path);
    }
}
