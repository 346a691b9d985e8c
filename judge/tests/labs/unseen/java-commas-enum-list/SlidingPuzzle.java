import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

public class SlidingPuzzle {

    enum Direction {
        UP(-1, 0), DOWN(1, 0), LEFT(0, -1), RIGHT(0, 1);

        final int rows, columns;

        Direction(int rows, int columns) {
            this.rows = rows;
            this.columns = columns;
        }
    }

    static final class Plan {
        final List<String> tiles;
        final List<Direction> directions;
        int distance;

        Plan(List<String> tiles, List<Direction> directions) {
            this.tiles = tiles;
            this.directions = directions;
            for (int home = 0; home < 8; home++) {
                int index = tiles.indexOf(Integer.toString(home + 1));
                distance += Math.abs(index / 3 - home / 3) + Math.abs(index % 3 - home % 3);
            }
        }

        Optional<Plan> then(Direction direction) {
            int blank = tiles.indexOf("x");
            int row = blank / 3 + direction.rows, column = blank % 3 + direction.columns;
            if (row < 0 || row > 2 || column < 0 || column > 2) {
                return Optional.empty();
            }
            List<String> moved = new ArrayList<>(tiles);
            Collections.swap(moved, blank, row * 3 + column);
            List<Direction> longer = new ArrayList<>(directions);
            longer.add(direction);
            return Optional.of(new Plan(moved, longer));
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.print("Tiles, comma separated (like 1,2,3,x,4,6,7,5,8): ");
        String line = new BufferedReader(new InputStreamReader(System.in)).readLine();
        String digits = line.replaceAll("[^1-8]", "");
        boolean solvable = true;
        for (int i = 0; i < 8; i++) {
            for (int j = i; j < 8; j++) {
                solvable ^= digits.charAt(i) > digits.charAt(j);
            }
        }
        if (!solvable) {
            System.out.println("No sequence of moves solves this board.");
            return;
        }
        Queue<Plan> plans = new PriorityQueue<>(Comparator.comparingInt(p -> p.directions.size() + p.distance));
        Set<String> examined = new HashSet<>();
        Plan plan = new Plan(Arrays.asList(line.trim().split("\\s*,\\s*")), new ArrayList<>());
        for (; plan.distance > 0; plan = plans.remove()) {
            if (examined.add(String.join("", plan.tiles))) {
                for (Direction direction : Direction.values()) {
                    plan.then(direction).ifPresent(plans::add);
                }
            }
        }
        System.out.println("Blank moves: " + plan.directions);
        System.out.println("Boards examined: " + examined.size());
    }
}
