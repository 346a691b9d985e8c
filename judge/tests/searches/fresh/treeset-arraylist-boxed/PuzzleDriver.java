import java.util.*;

class PuzzleState {
	static int nextId = 0;
	private int id = nextId++;
	private ArrayList<Integer> tiles;
	private int h = 0;
	String path;

	PuzzleState(ArrayList<Integer> tiles, String path) {
		this.tiles = tiles;
		this.path = path;
		for (int t = 1; t <= 8; t++) {
			int at = tiles.indexOf(t);
			h += Math.abs(at / 3 - t / 3) + Math.abs(at % 3 - t % 3);
		}
	}
	public ArrayList<Integer> getTiles() { return tiles; }
	public int getId() { return id; }
	public int getH() { return h; }
	public int getF() { return h + path.length(); }
}

public class PuzzleDriver {
	static TreeSet<PuzzleState> open = new TreeSet<>(Comparator.comparingInt(PuzzleState::getF).thenComparingInt(PuzzleState::getId));
	static HashMap<ArrayList<Integer>, PuzzleState> known = new HashMap<>();

	static void tryMove(PuzzleState s, int a, int b, String letter) {
		ArrayList<Integer> copy = new ArrayList<Integer>(s.getTiles());
		Collections.swap(copy, a, b);
		PuzzleState child = new PuzzleState(copy, s.path + letter);
		PuzzleState old = known.get(copy);
		if (old != null) {
			if (old.getF() <= child.getF()) return;
			open.remove(old);
		}
		known.put(copy, child);
		open.add(child);
	}

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner kb = new Scanner(System.in);
		ArrayList<Integer> start = new ArrayList<>();
		for (char c : kb.next().toCharArray()) start.add(Character.getNumericValue(c));
		open.add(new PuzzleState(start, ""));
		known.put(start, open.first());
		while (open.isEmpty() == false) {
			PuzzleState s = open.pollFirst();
			if (s.getH() == 0) {
				System.out.println(s.path);
				break;
			}
			int z = s.getTiles().indexOf(0);
			if (z % 3 != 2) tryMove(s, z, z + 1, "r");
			if (z < 6) tryMove(s, z, z + 3, "d");
			if (z % 3 != 0) tryMove(s, z, z - 1, "l");
			if (z > 2) tryMove(s, z, z - 3, "u");
		}
		kb.close();
	}
}
