import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;

public class Puzzle {

  static HashSet<Grid> finished = new HashSet<>();
  static PriorityQueue<Grid> waiting = new PriorityQueue<>(Comparator.comparingInt(x -> x.score()));

  // queues the four slides of one grid
  static void branch(Grid grid) {
    Way[] ways = Way.values();
    int n = 0;
    while (n < ways.length) {
      Grid after = grid.shifted(ways[n++]);
      if (null == after || finished.contains(after)) continue;
      waiting.offer(after);
    }
  }

  static Grid explore(Grid origin) {
    waiting.offer(origin);
    while (waiting.size() != 0) {
      Grid grid = waiting.poll();
      if (!grid.solved()) {
        boolean fresh = finished.add(grid);
        if (fresh) branch(grid);
      } else {
        return grid;
      }
    }
    return null;
  }

  static int[][] parse(String text) {
    int[][] gems = new int[Grid.SIDE][Grid.SIDE];
    int n = 0;
    while (n < Grid.SIDE * Grid.SIDE) {
      int digit = text.charAt(n) - '0';
      gems[n / Grid.SIDE][n % Grid.SIDE] = digit;
      n++;
    }
    return gems;
  }

  static int explored() { return finished.size() + waiting.size(); }

  public static void main(String[] argv) throws IOException {
    String text = new BufferedReader(new InputStreamReader(System.in)).readLine();
    Grid origin = new Grid(null, parse(text.trim()));
    Grid last = explore(origin);
    int answer = -1;
    if (last != null) answer = last.moves();
    System.out.println(answer);
  }
}

class Grid {
  static final int SIDE = 3;
  static final int HOLE = 0;
  static final int[][] WANTED = {
    {1, 3, 5},
    {7, 0, 2},
    {6, 8, 4}
  };

  private int score;
  private int moves;
  private Grid before;
  private int[][] gems;

  @Override public int hashCode() { return java.util.Arrays.deepHashCode(gems); }

  @Override public boolean equals(Object that) {
    if (!(that instanceof Grid)) return false;
    Grid grid = (Grid) that;
    return java.util.Arrays.deepEquals(grid.gems, gems);
  }

  int score() { return score; }
  int moves() { return moves; }
  boolean isOrigin() { return before == null; }
  boolean solved() { return java.util.Arrays.deepEquals(WANTED, gems); }

  Grid shifted(Way way) {
    int[] hole = spot(HOLE, gems);
    int hx = hole[1], hy = hole[0];
    int x = way.across + hx;
    int y = way.down + hy;
    if (x >= 0 && y >= 0 && SIDE > x && SIDE > y) {
      int[][] twin = new int[SIDE][];
      for (int n = 0; n < SIDE; n++) twin[n] = gems[n].clone();
      int gem = twin[y][x];
      twin[y][x] = HOLE;
      twin[hy][hx] = gem;
      return new Grid(this, twin);
    }
    return null;
  }

  static int[] spot(int gem, int[][] in) {
    for (int y = 0; SIDE > y; y++)
      for (int x = 0; SIDE > x; x++) {
        if (gem != in[y][x]) continue;
        return new int[] {y, x};
      }
    throw new IllegalArgumentException("missing " + gem);
  }

  // estimate of the slides still needed
  private int remaining() {
    int gem = 1, sum = 0;
    while (gem < SIDE * SIDE) {
      int[] want = spot(gem, WANTED);
      int[] have = spot(gem, gems);
      sum = sum + Math.abs(want[1] - have[1]) + Math.abs(want[0] - have[0]);
      gem++;
    }
    return sum;
  }

  Grid(Grid before, int[][] gems) {
    if (before != null) moves = 1 + before.moves;
    else moves = 0;
    this.before = before;
    this.gems = gems;
    score = remaining() + moves;
  }
}

enum Way {
  NORTH(0, -1),
  SOUTH(0, 1),
  WEST(-1, 0),
  EAST(1, 0);

  final int across;
  final int down;

  Way(int across, int down) { this.down = down; this.across = across; }
}
