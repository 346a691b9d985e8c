import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.*;

/** Uniform-cost search. The blank is kept as a space. */
public class Main {
    enum Slide {
        NORTH(-1, 0), EAST(0, 1), SOUTH(1, 0), WEST(0, -1);

        final int dr, dc;

        Slide(int dr, int dc) {
            this.dr = dr;
            this.dc = dc;
        }

        Optional<String> apply(String board) {
            int gap = board.indexOf(' ');
            int r = gap / 3 + dr, c = gap % 3 + dc;
            if (r < 0 || r > 2 || c < 0 || c > 2) return Optional.empty();
            StringBuilder next = new StringBuilder(board);
            next.setCharAt(gap, board.charAt(3 * r + c));
            next.setCharAt(3 * r + c, ' ');
            return Optional.of(next.toString());
        }
    }

    record Visit(String board, int cost) {}

    static int cheapest(String start) {
        Queue<Visit> agenda = new PriorityQueue<>(Comparator.comparingInt(Visit::cost));
        Set<String> settled = new HashSet<>();
        agenda.add(new Visit(start, 0));
        while (!agenda.isEmpty()) {
            Visit v = agenda.poll();
            if (!settled.add(v.board())) continue;
            if (v.board().equals("12345678 ")) return v.cost();
            for (Slide slide : Slide.values()) {
                slide.apply(v.board())
                     .filter(b -> !settled.contains(b))
                     .ifPresent(b -> agenda.add(new Visit(b, v.cost() + 1)));
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        String line = new BufferedReader(new InputStreamReader(System.in)).readLine();
        System.out.println(cheapest(line.replaceAll("\\s", "").replace('x', ' ')));
    }
}
