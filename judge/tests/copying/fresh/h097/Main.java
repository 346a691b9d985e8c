import java.util.*;

public class Main {
    // 康托展开的值作为数组下标
    private final byte[] step = new byte[362880];
    private final BitSet expanded = new BitSet();
    private final List<byte[]> store = new ArrayList<>();
    private final PriorityQueue<Long> heap = new PriorityQueue<>();
    private final int[][] table = new int[9][9];

    Main(String goal) {
        Arrays.fill(step, Byte.MAX_VALUE);
        for (int v = 1; v < 9; v++) {
            int end = goal.indexOf('0' + v);
            for (int p = 0; p < 9; p++) {
                table[v][p] = Math.abs(end / 3 - p / 3) + Math.abs(end % 3 - p % 3);
            }
        }
    }

    private int hash(byte[] b) {
        int code = 0;
        for (int i = 1, weight = 1; i < 9; weight *= ++i) {
            for (int j = 0; j < i; j++) {
                if (b[j] > b[i]) code += weight;
            }
        }
        return code;
    }

    private void visit(byte[] b, int g) {
        int code = hash(b);
        if (step[code] > g) {
            step[code] = (byte) g;
            long f = g;
            for (int p = 0; p < 9; p++) f += table[b[p]][p];
            heap.add(f * 1000000 + store.size());
            store.add(b);
        }
    }

    int search(byte[] origin) {
        visit(origin, 0);
        while (heap.size() > 0) {
            long top = heap.poll();
            byte[] b = store.get((int) (top % 1000000));
            int code = hash(b);
            if (expanded.get(code)) continue;
            expanded.set(code);
            if (top / 1000000 == step[code]) return step[code];
            int zero = 8;
            while (b[zero] > 0) zero--;
            for (int sign = -1; sign <= 1; sign += 2) {
                int x = zero / 3 + sign, y = zero % 3 + sign;
                if (0 <= x && x < 3) visit(moved(b, zero, zero + 3 * sign), step[code] + 1);
                if (0 <= y && y < 3) visit(moved(b, zero, zero + sign), step[code] + 1);
            }
        }
        return -1;
    }

    private static byte[] moved(byte[] b, int zero, int other) {
        byte[] c = new byte[9];
        System.arraycopy(b, 0, c, 0, 9);
        c[zero] = b[other];
        c[other] = 0;
        return c;
    }

    public static void main(String[] args) {
        byte[] origin = new Scanner(System.in).next().getBytes();
        for (int i = 0; i < origin.length; i++) origin[i] -= '0';
        System.out.println(new Main("135702684").search(origin));
    }
}
