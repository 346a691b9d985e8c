import java.util.*;
import java.util.stream.*;

public class Solution {

    private static final List<Integer> TARGET = List.of(1, 3, 5, 7, 0, 2, 6, 8, 4);

    record Path(List<Integer> gems, int length, int remaining) {
        static Path of(List<Integer> gems, int length) {
            int remaining = IntStream.rangeClosed(1, 8)
                    .map(gem -> taxicab(gems.indexOf(gem), TARGET.indexOf(gem)))
                    .sum();
            return new Path(gems, length, remaining);
        }

        int bound() {
            return length + remaining;
        }

        Stream<Path> extensions() {
            int gap = gems.indexOf(0);
            return IntStream.range(0, 9)
                    .filter(cell -> taxicab(cell, gap) == 1)
                    .mapToObj(cell -> {
                        var moved = new ArrayList<>(gems);
                        Collections.swap(moved, cell, gap);
                        return Path.of(moved, length + 1);
                    });
        }
    }

    static int taxicab(int a, int b) {
        return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
    }

    static OptionalInt search(List<Integer> initial) {
        var shortest = new HashMap<List<Integer>, Integer>(Map.of(initial, 0));
        // on equal f, prefer whichever looks closer to the target
        var agenda = new PriorityQueue<>(
                Comparator.comparingInt(Path::bound).thenComparingInt(Path::remaining));

        for (var path = Path.of(initial, 0); path != null; path = agenda.poll()) {
            if (path.remaining() == 0) {
                return OptionalInt.of(path.length());
            }
            path.extensions()
                    .filter(p -> p.length() < shortest.getOrDefault(p.gems(), Integer.MAX_VALUE))
                    .forEach(p -> {
                        shortest.put(p.gems(), p.length());
                        agenda.add(p);
                    });
        }
        return OptionalInt.empty();
    }

    public static void main(String[] args) {
        var initial = Arrays.stream(new Scanner(System.in).next().split(""))
                .map(Integer::valueOf)
                .collect(Collectors.toList());
        search(initial).ifPresent(System.out::println);
    }
}
