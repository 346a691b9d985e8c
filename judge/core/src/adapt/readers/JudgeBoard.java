/** Gives a student's program the board that the judge has put in place of their own. */
final class JudgeBoard {
    private static final String[] TILES = read();

    private static String[] read() {
        try {
            return new String(java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("judge_board.txt"))).trim().split(" ");
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    static int tile(int cell) {
        return number(TILES[cell]);
    }

    /** Each @ becomes the next tile. */
    static String fill(String marks, int first, String blank) {
        for (int cell = first, at; (at = marks.indexOf('@')) >= 0; cell++) {
            marks = marks.substring(0, at).concat(tile(cell) != 0 ? TILES[cell] : blank).concat(marks.substring(at + 1));
        }
        return marks;
    }

    static int number(String digits) {
        return Integer.parseInt(digits);
    }
}
