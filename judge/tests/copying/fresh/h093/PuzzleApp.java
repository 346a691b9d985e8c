import java.awt.Point;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.*;

interface Estimator {
    int estimate(Layout layout);
}

class InvalidBoardException extends Exception {
    InvalidBoardException(String message) {
        super(message);
    }
}

/** Maps every gem to the square where it lies. */
class Layout {
    private final Map<Character, Point> squares = new TreeMap<>();

    static Layout parse(String text) throws InvalidBoardException {
        if (text == null || !text.trim().matches("[0-8]{9}")) {
            throw new InvalidBoardException("nine digits expected");
        }
        Layout layout = new Layout();
        int n = 0;
        for (char gem : text.trim().toCharArray()) {
            layout.squares.put(gem, new Point(n % 3, n / 3));
            n++;
        }
        return layout;
    }

    Point squareOf(char gem) {
        return squares.get(gem);
    }

    Set<Character> gems() {
        Set<Character> gems = new TreeSet<>(squares.keySet());
        gems.remove('0');
        return gems;
    }

    boolean canSlide(char gem) {
        return squareOf(gem).distanceSq(squareOf('0')) == 1;
    }

    Layout slide(char gem) {
        Layout result = new Layout();
        result.squares.putAll(squares);
        result.squares.put(gem, squareOf('0'));
        result.squares.put('0', squareOf(gem));
        return result;
    }

    String signature() {
        char[] text = new char[9];
        squares.forEach((gem, p) -> text[p.y * 3 + p.x] = gem);
        return new String(text);
    }
}

class ManhattanEstimator implements Estimator {
    private final Layout goal;

    ManhattanEstimator(Layout goal) {
        this.goal = goal;
    }

    @Override
    public int estimate(Layout layout) {
        int total = 0;
        for (char gem : layout.gems()) {
            Point actual = layout.squareOf(gem);
            Point wanted = goal.squareOf(gem);
            total += Math.abs(actual.x - wanted.x) + Math.abs(actual.y - wanted.y);
        }
        return total;
    }
}

class Plan {
    final Layout end;
    final List<Character> slides;
    final int remaining;

    Plan(Layout end, List<Character> slides, Estimator estimator) {
        this.end = end;
        this.slides = slides;
        this.remaining = estimator.estimate(end);
    }

    int total() {
        return slides.size() + remaining;
    }

    Plan then(char gem, Estimator estimator) {
        List<Character> longer = new ArrayList<>(slides);
        longer.add(gem);
        return new Plan(end.slide(gem), longer, estimator);
    }
}

public class PuzzleApp {
    static Plan plan(Layout start, Estimator estimator) throws InvalidBoardException {
        Queue<Plan> plans = new PriorityQueue<>(Comparator.comparing(Plan::total));
        Set<String> finished = new HashSet<>();
        plans.add(new Plan(start, Collections.emptyList(), estimator));
        while (!plans.isEmpty()) {
            Plan plan = plans.remove();
            if (plan.remaining == 0) {
                return plan;
            }
            if (finished.add(plan.end.signature())) {
                for (char gem : plan.end.gems()) {
                    if (plan.end.canSlide(gem)) {
                        plans.add(plan.then(gem, estimator));
                    }
                }
            }
        }
        throw new InvalidBoardException("cannot be solved");
    }

    public static void main(String[] args) {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        try {
            Estimator estimator = new ManhattanEstimator(Layout.parse("135702684"));
            System.out.println(plan(Layout.parse(reader.readLine()), estimator).slides.size());
        } catch (IOException | InvalidBoardException e) {
            System.err.println(e.getMessage());
        }
    }
}
