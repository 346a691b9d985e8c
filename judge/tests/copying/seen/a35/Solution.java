import java.util.*;

// 森林宝石
public class Solution
{
	public static void main(String[] argv)
	{
		Scanner in = new Scanner(System.in);
		System.out.println(aStar(in.next()));
		in.close();
	}

	/* A*搜索，返回最少步数 */
	static int aStar(String begin)
	{
		int[][] way = { {1,0}, {-1,0}, {0,1}, {0,-1} };
		PriorityQueue<Item> open = new PriorityQueue<>();
		Map<String,Integer> record = new HashMap<>();
		open.offer(new Item(begin,0));
		record.put(begin,0);

		while(!open.isEmpty())
		{
			Item top = open.poll();
			if(top.step > record.get(top.text))
				continue;
			if(top.text.equals(END))
				return top.step;

			int kong = top.text.indexOf('0');
			for(int[] w : way)
			{
				int x = kong/3+w[0];
				int y = kong%3+w[1];
				if(x>=0 && x<3 && y>=0 && y<3)
				{
					char[] cs = top.text.toCharArray();
					cs[kong] = cs[x*3+y];
					cs[x*3+y] = '0';
					String son = new String(cs);
					if(top.step+1 < record.getOrDefault(son,Integer.MAX_VALUE))
					{
						record.put(son,top.step+1);
						open.offer(new Item(son,top.step+1));
					}
				}
			}
		}
		return -1;
	}

	/* 估价函数 */
	static int guJia(String str)
	{
		int total = 0;
		for(char ch='1'; ch<='8'; ch++)
		{
			int p = str.indexOf(ch);
			int q = END.indexOf(ch);
			total += Math.abs(p/3-q/3)+Math.abs(p%3-q%3);
		}
		return total;
	}

	static final String END = "135702684";

	static class Item implements Comparable<Item>
	{
		String text;
		int step;
		int rest;

		@Override
		public int compareTo(Item that)
		{
			return (step+rest)-(that.step+that.rest);
		}

		Item(String text,int step)
		{
			this.text = text;
			this.step = step;
			this.rest = guJia(text);
		}
	}
}
