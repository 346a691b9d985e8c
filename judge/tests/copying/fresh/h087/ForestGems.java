import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class ForestGems {

    static class AStar<S> {
        private final Function<S, Stream<S>> successors;
        private final ToIntFunction<S> heuristic;

        AStar(Function<S, Stream<S>> successors, ToIntFunction<S> heuristic) {
            this.successors = successors;
            this.heuristic = heuristic;
        }

        OptionalInt distance(S from, Predicate<S> isGoal) {
            var cost = new HashMap<S, Integer>(Map.of(from, 0));
            var open = new PriorityQueue<Map.Entry<S, Integer>>(Map.Entry.comparingByValue());
            open.add(Map.entry(from, 0));
            while (!open.isEmpty()) {
                S state = open.remove().getKey();
                int here = cost.get(state);
                if (isGoal.test(state)) {
                    return OptionalInt.of(here);
                }
                successors.apply(state)
                        .filter(s -> cost.getOrDefault(s, here + 2) > here + 1)
                        .forEach(s -> {
                            cost.put(s, here + 1);
                            open.add(Map.entry(s, here + 1 + heuristic.applyAsInt(s)));
                        });
            }
            return OptionalInt.empty();
        }
    }

    private static final List<Integer> GOAL = List.of(1, 3, 5, 7, 0, 2, 6, 8, 4);

    private static int taxicab(int a, int b) {
        return Math.abs(a % 3 - b % 3) + Math.abs(a / 3 - b / 3);
    }

    private static Stream<List<Integer>> slides(List<Integer> board) {
        int blank = board.indexOf(0);
        return IntStream.range(0, 9)
                .filter(i -> taxicab(i, blank) == 1)
                .mapToObj(i -> {
                    List<Integer> copy = new ArrayList<>(board);
                    Collections.swap(copy, i, blank);
                    return copy;
                });
    }

    private static int remaining(List<Integer> board) {
        return IntStream.rangeClosed(1, 8).map(t -> taxicab(board.indexOf(t), GOAL.indexOf(t))).sum();
    }

    public static void main(String[] args) {
        try (Scanner in = new Scanner(System.in)) {
            List<Integer> start = Arrays.stream(in.next().split("")).map(Integer::valueOf).collect(Collectors.toList());
            new AStar<List<Integer>>(ForestGems::slides, ForestGems::remaining)
                    .distance(start, GOAL::equals)
                    .ifPresent(System.out::println);
        }
    }
}
