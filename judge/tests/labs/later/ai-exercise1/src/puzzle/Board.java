package puzzle;

import java.util.*;

/** Immutable board, 0 is the gap. */
public record Board(List<Integer> tiles) {
    public enum Action {
        UP(-1, 0), DOWN(1, 0), LEFT(0, -1), RIGHT(0, 1);

        final int dRow, dCol;

        Action(int dRow, int dCol) {
            this.dRow = dRow;
            this.dCol = dCol;
        }
    }

    public Optional<Board> apply(Action a) {
        int gap = tiles.indexOf(0);
        int row = gap / 3 + a.dRow, col = gap % 3 + a.dCol;
        if (row < 0 || row > 2 || col < 0 || col > 2) return Optional.empty();
        List<Integer> copy = new ArrayList<>(tiles);
        Collections.swap(copy, gap, row * 3 + col);
        return Optional.of(new Board(copy));
    }

    public int distance() {
        int d = 0;
        for (int t = 1; t <= 8; t++) {
            int at = tiles.indexOf(t);
            d += Math.abs(at / 3 - (t - 1) / 3) + Math.abs(at % 3 - (t - 1) % 3);
        }
        return d;
    }
}
