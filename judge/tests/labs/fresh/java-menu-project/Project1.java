import java.util.*;

public class Project1
{
	static final String GOAL = "123456780";
	static Scanner kb = new Scanner(System.in);

	public static void main(String[] args)
	{
		while (true)
		{
			System.out.println("Select:\n[1] Random puzzle\n[2] Enter a puzzle\n[3] Exit");
			String pick = kb.nextLine().trim();
			String puzzle = GOAL;
			if (pick.equals("3"))
				break;
			else if (pick.equals("1"))
			{
				for (int i = 0; i < 60; i++)
				{
					List<String> next = successors(puzzle);
					puzzle = next.get((int) (Math.random() * next.size()));
				}
			}
			else if (pick.equals("2"))
			{
				System.out.println("Enter the puzzle on one line:");
				puzzle = kb.nextLine().replaceAll("\\s", "");
				if (!puzzle.matches("[0-8]{9}")) { System.out.println("Not a valid puzzle."); continue; }
			}
			else continue;

			System.out.println("Select H function:\n[1] H1 (misplaced)\n[2] H2 (distance)");
			solve(puzzle, Integer.parseInt(kb.nextLine().trim()));
		}
	}

	static List<String> successors(String s)
	{
		List<String> l = new ArrayList<>();
		int z = s.indexOf('0');
		for (int i = 0; i < 9; i++)
			if (gap(i, z) == 1)
				l.add(s.replace('0', '#').replace(s.charAt(i), '0').replace('#', s.charAt(i)));
		return l;
	}

	static int gap(int a, int b) { return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3); }

	static int h(String s, int which)
	{
		int total = 0;
		for (char c = '1'; c <= '8'; c++)
		{
			int d = gap(s.indexOf(c), GOAL.indexOf(c));
			total += which == 1 ? Math.min(d, 1) : d;
		}
		return total;
	}

	static class Item
	{
		String s; Item from; int g, f;
	}

	static void solve(String start, int which)
	{
		PriorityQueue<Item> frontier = new PriorityQueue<>((a, b) -> a.f - b.f);
		HashSet<String> explored = new HashSet<>();
		Item cur = new Item();
		cur.s = start;
		int cost = 0;
		while (cur != null && !cur.s.equals(GOAL))
		{
			if (explored.add(cur.s))
				for (String n : successors(cur.s))
				{
					if (explored.contains(n)) continue;
					Item it = new Item();
					it.s = n; it.from = cur; it.g = cur.g + 1; it.f = it.g + h(n, which);
					frontier.add(it);
					cost++;
				}
			cur = frontier.poll();
		}
		if (cur == null) { System.out.println("Puzzle is not solvable."); return; }
		String text = "";
		for (; cur.from != null; cur = cur.from)
			text = "Step: " + cur.g + "\n" + cur.s.replaceAll("(.)(.)(.)", "$1 $2 $3\n") + text;
		System.out.println(text + "Search Cost: " + cost);
	}
}
