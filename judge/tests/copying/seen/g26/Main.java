import java.io.IOException;
import java.util.BitSet;
import java.util.PriorityQueue;

public class Main {
    // 只记 1~8 各在哪一格（九进制八位），剩下的那格就是空格
    static final int SPACE = 43046721;
    static final int[] AIM = locate("135702684".getBytes());

    static int[] locate(byte[] text) {
        int[] at = new int[9];
        for (int cell = 0; cell < 9; cell++) at[text[cell] - '0'] = cell;
        return at;
    }

    static int gap(int a, int b) {
        int dx = a % 3 - b % 3, dy = a / 3 - b / 3;
        return (dx < 0 ? -dx : dx) + (dy < 0 ? -dy : dy);
    }

    // 一个 long：f | g | 编号
    static long zip(int[] at, long g) {
        long f = g, id = 0;
        for (int gem = 8; gem > 0; gem--) {
            id = id * 9 + at[gem];
            f += gap(at[gem], AIM[gem]);
        }
        return f << 40 | g << 32 | id;
    }

    static void unzip(int id, int[] at) {
        at[0] = 36; // 0+1+...+8
        for (int gem = 1; gem < 9; gem++, id /= 9) {
            at[gem] = id % 9;
            at[0] -= at[gem];
        }
    }

    public static void main(String[] args) throws IOException {
        int[] at = locate(System.in.readNBytes(9));
        int stop = (int) zip(AIM, 0);
        BitSet closed = new BitSet(SPACE);
        PriorityQueue<Long> heap = new PriorityQueue<>();

        long top = zip(at, 0);
        for (; (int) top != stop; top = heap.remove()) {
            if (closed.get((int) top)) continue;
            closed.set((int) top);
            unzip((int) top, at);
            for (int gem = 1; gem < 9; gem++) {
                int was = at[gem];
                if (gap(was, at[0]) > 1) continue;
                at[gem] = at[0];
                long child = zip(at, (top >> 32 & 255) + 1);
                if (!closed.get((int) child)) heap.add(child);
                at[gem] = was;
            }
        }
        System.out.println(top >> 40);
    }
}
