class Grids {
    static final int N = 3;
    static final char HOLE = '0';
    static final String SOLVED = "135702684";

    static String pack(char[][] grid) {
        String top = String.valueOf(grid[0]), mid = String.valueOf(grid[1]), low = String.valueOf(grid[2]);
        return top + mid + low;
    }

    static char[][] unpack(String text) {
        char[] low = text.substring(2 * N).toCharArray();
        char[] mid = text.substring(N, 2 * N).toCharArray();
        char[] top = text.substring(0, N).toCharArray();
        return new char[][]{top, mid, low};
    }

    static void print(char[][] grid) {
        for (char[] line : grid) System.out.println(line);
    }

    static int distance(char[][] grid) {
        int acc = 0, r = 0;
        while (r < N) {
            for (int c = 0; c < N; c++) {
                char gem = grid[r][c];
                if (HOLE == gem) continue;
                int home = SOLVED.indexOf(gem);
                acc = acc + Math.abs(c - home % N) + Math.abs(r - home / N);
            }
            r++;
        }
        return acc;
    }
}
