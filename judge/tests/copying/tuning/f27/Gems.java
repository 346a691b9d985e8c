import java.util.*;

// 森林宝石
public class Gems
{
	public static void main(String[] argv)
	{
		Scanner sc = new Scanner(System.in);
		System.out.println(aStar(sc.next()));
	}

	// 主搜索
	static int aStar(String init)
	{
		Map<String,Integer> minStep = new HashMap<>();
		PriorityQueue<Jiedian> dui = new PriorityQueue<>();
		minStep.put(init,0);
		dui.add(new Jiedian(init,0));

		while(!dui.isEmpty())
		{
			Jiedian now = dui.poll();
			if(now.used>minStep.get(now.str))
				continue;
			if(now.str.equals(MUBIAO))
				return now.used;

			int kong = now.str.indexOf('0');
			for(int w : LINJU[kong])
			{
				String ns = huan(now.str,kong,w);
				if(now.used+1<minStep.getOrDefault(ns,Integer.MAX_VALUE))
				{
					minStep.put(ns,now.used+1);
					dui.add(new Jiedian(ns,now.used+1));
				}
			}
		}
		return -1;
	}

	// 交换两格
	static String huan(String str,int kong,int w)
	{
		StringBuilder buf = new StringBuilder(str);
		buf.setCharAt(kong,str.charAt(w));
		buf.setCharAt(w,'0');
		return buf.toString();
	}

	// 估价
	static int juli(String str)
	{
		int he = 0;
		for(int k=0;k<9;k++)
		{
			char ch = str.charAt(k);
			if(ch=='0')
				continue;
			int m = MUBIAO.indexOf(ch);
			he += Math.abs(k/3-m/3)+Math.abs(k%3-m%3);
		}
		return he;
	}

	static final int[][] LINJU = {{1,3},{0,2,4},{1,5},{0,4,6},{1,3,5,7},{2,4,8},{3,7},{4,6,8},{5,7}};
	static final String MUBIAO = "135702684";

	static class Jiedian implements Comparable<Jiedian>
	{
		String str;
		int used;
		int rest;

		@Override
		public int compareTo(Jiedian o) { return Integer.compare(used+rest,o.used+o.rest); }

		Jiedian(String str,int used)
		{
			this.str = str; this.used = used; this.rest = juli(str);
		}
	}
}
