import java.util.*;

public class Puzzle
{
	public static void main(String[] argv)
	{
		Scanner reader=new Scanner(System.in);
		System.out.println(solve(reader.next()));
		reader.close();
	}

	/** 返回最少移动次数 */
	static int solve(String init)
	{
		PriorityQueue<Step> open=new PriorityQueue<>();
		Map<String,Integer> minCost=new HashMap<>();
		open.offer(new Step(init,0));
		minCost.put(init,0);
		while(!open.isEmpty())
		{
			Step top=open.poll();
			if(top.cost>minCost.get(top.layout))
				continue;
			if(top.layout.equals(FINAL_LAYOUT))
				return top.cost;
			int blank=top.layout.indexOf('0');
			for(int[] off:offsets)
			{
				int row=blank/3+off[0];
				int col=blank%3+off[1];
				if(row<0||row>2||col<0||col>2)
					continue;
				char[] buf=top.layout.toCharArray();
				buf[blank]=buf[row*3+col];
				buf[row*3+col]='0';
				String moved=new String(buf);
				if(!minCost.containsKey(moved)||top.cost+1<minCost.get(moved))
				{
					minCost.put(moved,top.cost+1);
					open.offer(new Step(moved,top.cost+1));
				}
			}
		}
		return -1;
	}

	/** 启发式估计 */
	static int evaluate(String layout)
	{
		int result=0;
		for(int k=0;k<9;k++)
		{
			char gem=layout.charAt(k);
			if(gem=='0')
				continue;
			int place=FINAL_LAYOUT.indexOf(gem);
			result+=Math.abs(k/3-place/3)+Math.abs(k%3-place%3);
		}
		return result;
	}

	static class Step implements Comparable<Step>
	{
		String layout;
		int cost;
		int score;
		@Override
		public int compareTo(Step that)
		{
			return this.score-that.score;
		}
		Step(String layout,int cost)
		{
			this.layout=layout;
			this.cost=cost;
			this.score=cost+evaluate(layout);
		}
	}

	static int[][] offsets={{-1,0},{1,0},{0,-1},{0,1}};
	static final String FINAL_LAYOUT="135702684";
}
