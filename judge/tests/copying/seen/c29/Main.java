import java.util.*;

// 八数码问题
public class Main
{
	public static void main(String[] argv)
	{
		String origin = new Scanner(System.in).next();
		Map<String, Integer> minCost = new HashMap<>();
		PriorityQueue<Item> openTable =
				new PriorityQueue<>(Comparator.comparingInt(Item::total));
		minCost.put(origin, 0);
		openTable.add(new Item(origin, 0, distance(origin)));

		while (!openTable.isEmpty())
		{
			Item top = openTable.poll();
			if (top.used > minCost.get(top.text))
				continue;
			// 到达终点
			if (top.text.equals(FINISH))
			{
				System.out.println(top.used);
				return;
			}

			int space = top.text.indexOf('0');
			for (int dest : new int[] { space-3, space+3, space-1, space+1 })
			{
				if (dest<0 || dest>8 || (dest/3 != space/3 && dest%3 != space%3))
					continue;
				char[] buf = top.text.toCharArray();
				buf[space] = buf[dest];
				buf[dest] = '0';
				String moved = new String(buf);
				if (!minCost.containsKey(moved) || top.used+1 < minCost.get(moved))
				{
					minCost.put(moved, top.used+1);
					openTable.add(new Item(moved, top.used+1, top.used+1+distance(moved)));
				}
			}
		}
	}

	// 启发函数
	static int distance(String str)
	{
		int acc = 0;
		for (int p = 0; p < 9; p++)
		{
			if (str.charAt(p) == '0')
				continue;
			int q = FINISH.indexOf(str.charAt(p));
			acc += Math.abs(p/3 - q/3) + Math.abs(p%3 - q%3);
		}
		return acc;
	}

	record Item(String text, int used, int total) { }

	static final String FINISH = "135702684";
}
