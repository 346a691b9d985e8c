import java.util.stream.*;
import java.util.function.*;
import java.util.*;

public class Assignment {
	private static final List<Integer> END = List.of(1,3,5,7,0,2,6,8,4);

	public static void main(String[] argv) {
		try (Scanner sc = new Scanner(System.in)) {
			List<Integer> first = Arrays.stream(sc.next().split(""))
				.map(Integer::valueOf)
				.collect(Collectors.toList());
			new Engine<List<Integer>>(Assignment::children, Assignment::guess).run(first, END::equals).ifPresent(System.out::println);
		}
	}

	/** Sum of the tiles' distances. */
	private static int guess(List<Integer> tiles) {
		return IntStream.rangeClosed(1,8)
			.map(n -> dist(tiles.indexOf(n), END.indexOf(n)))
			.sum();
	}

	private static Stream<List<Integer>> children(List<Integer> tiles) {
		int gap = tiles.indexOf(0);
		return IntStream.range(0,9).filter(p -> dist(p,gap)==1).mapToObj(p -> {
			List<Integer> dup = new ArrayList<>(tiles);
			Collections.swap(dup,p,gap);
			return dup;
		});
	}

	private static int dist(int p, int q) { return Math.abs(p%3-q%3)+Math.abs(p/3-q/3); }

	/** The search itself. */
	static class Engine<T> {
		private final Function<T,Stream<T>> next;
		private final ToIntFunction<T> h;

		OptionalInt run(T root, Predicate<T> done) {
			var table = new HashMap<T,Integer>(Map.of(root,0));
			var pq = new PriorityQueue<Map.Entry<T,Integer>>(Map.Entry.comparingByValue());
			pq.add(Map.entry(root,0));
			while (!pq.isEmpty()) {
				T cur = pq.remove().getKey();
				int g = table.get(cur);
				if (done.test(cur)) { return OptionalInt.of(g); }
				next.apply(cur).filter(x -> table.getOrDefault(x,g+2)>g+1).forEach(x -> {
					table.put(x,g+1);
					pq.add(Map.entry(x,g+1+h.applyAsInt(x)));
				});
			}
			return OptionalInt.empty();
		}

		Engine(Function<T,Stream<T>> next, ToIntFunction<T> h) { this.next = next; this.h = h; }
	}
}
