import java.util.Arrays;

public class Fast {
    // heap word: f (from bit 48) | g (from bit 40) | blank (from bit 36) | nine nibbles
    static final long BOARD = (1L << 36) - 1;
    static final long GOAL = 0x135702684L;
    static long[] heap = new long[1024];
    static int n;
    static final long[] closed = new long[1 << 19];

    static void add(long w) {
        if (++n == heap.length) heap = Arrays.copyOf(heap, 2 * n);
        heap[n] = w;
        for (int k = n; k > 1 && heap[k] < heap[k >> 1]; k >>= 1) swap(k, k >> 1);
    }

    static long take() {
        swap(1, n--);
        for (int k = 2; k <= n; k <<= 1) {
            if (k < n && heap[k + 1] < heap[k]) k++;
            if (heap[k >> 1] <= heap[k]) break;
            swap(k, k >> 1);
        }
        return heap[n + 1];
    }

    static void swap(int a, int b) {
        long t = heap[a];
        heap[a] = heap[b];
        heap[b] = t;
    }

    static boolean close(long b) {
        int i = (int) (b * 0x9E3779B97F4A7C15L >>> 45);
        for (; closed[i] != 0; i = (i + 1) & (closed.length - 1))
            if (closed[i] == b) return false;
        closed[i] = b;
        return true;
    }

    static long word(long b, long g) {
        long f = g, blank = 0;
        for (int i = 0; i < 9; i++) {
            long v = b >> 4 * i & 15;
            if (v == 0) {
                blank = i;
                continue;
            }
            int j = 0;
            while ((GOAL >> 4 * j & 15) != v) j++;
            f += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
        }
        return f << 48 | g << 40 | blank << 36 | b;
    }

    public static void main(String[] a) throws Exception {
        add(word(Long.parseLong(new String(System.in.readNBytes(9)), 16), 0));
        while (n > 0) {
            long w = take(), b = w & BOARD, g = w >> 40 & 255;
            if (b == GOAL) {
                System.out.println(g);
                break;
            }
            if (!close(b)) continue;
            int z = (int) (w >> 36 & 15);
            for (int p : new int[] {z + 3, z - 3, z % 3 == 2 ? -1 : z + 1, z % 3 == 0 ? -1 : z - 1}) {
                if (p < 0 || p > 8) continue;
                long v = b >> 4 * p & 15;
                add(word(b - (v << 4 * p) + (v << 4 * z), g + 1));
            }
        }
    }
}
