import java.util.*;
import java.util.stream.*;

public class Baoshi {
  public static void main(String[] a) {
    var first = Arrays.stream(new Scanner(System.in).next().split("")).map(Integer::valueOf).collect(Collectors.toList());
    aStar(first).ifPresent(System.out::println);
  }

  /* A*搜索，返回最少步数 */
  static OptionalInt aStar(List<Integer> first) {
    var seen = new HashMap<List<Integer>, Integer>(Map.of(first, 0));
    var heap = new PriorityQueue<>(Comparator.comparingInt(Step::f).thenComparingInt(Step::h));
    for (var cur = Step.create(first, 0); cur != null; cur = heap.poll()) {
      if (cur.h() == 0) { return OptionalInt.of(cur.g()); }
      cur.children().filter(s -> s.g() < seen.getOrDefault(s.nums(), Integer.MAX_VALUE)).forEach(s -> {
        seen.put(s.nums(), s.g());
        heap.add(s);
      });
    }
    return OptionalInt.empty();
  }

  /* 两个格子的距离 */
  static int dist(int i, int j) { return Math.abs(i/3 - j/3) + Math.abs(i%3 - j%3); }

  /* 搜索结点 */
  record Step(List<Integer> nums, int g, int h) {
    Stream<Step> children() {
      int zero = nums.indexOf(0);
      return IntStream.range(0, 9).filter(k -> dist(k, zero) == 1).mapToObj(k -> {
        var tmp = new ArrayList<>(nums);
        Collections.swap(tmp, k, zero);
        return Step.create(tmp, g + 1);
      });
    }

    int f() { return g + h; }

    static Step create(List<Integer> nums, int g) {
      int h = IntStream.rangeClosed(1, 8).map(n -> dist(nums.indexOf(n), END.indexOf(n))).sum();
      return new Step(nums, g, h);
    }
  }

  private static final List<Integer> END = List.of(1,3,5,7,0,2,6,8,4);
}
