import java.util.Scanner;
import java.util.PriorityQueue;
import java.util.HashMap;
import java.util.ArrayList;

public class Gems
{
	static String mubiao="135702684";

	public static void main(String[] argv)
	{
		Scanner in=new Scanner(System.in);
		String first=in.next();
		in.close();
		PriorityQueue<Jiedian> open=new PriorityQueue<Jiedian>();
		HashMap<String,Integer> dis=new HashMap<String,Integer>();
		open.add(new Jiedian(first,0));
		dis.put(first,0);
		int res=-1;
		while(open.size()>0)
		{
			Jiedian p=open.poll();//取出f最小的
			if(p.g>dis.get(p.str)) continue;
			if(p.str.equals(mubiao))
			{
				res=p.g;
				break;
			}
			for(Jiedian q:p.expand())
			{
				if(!dis.containsKey(q.str)||q.g<dis.get(q.str))
				{
					dis.put(q.str,q.g);
					open.add(q);
				}
			}
		}
		System.out.println(res);
	}
}

//结点类
class Jiedian implements Comparable<Jiedian>
{
	String str;
	int g;
	int f;

	@Override
	public int compareTo(Jiedian o) { return this.f-o.f; }

	//扩展四个方向
	ArrayList<Jiedian> expand()
	{
		ArrayList<Jiedian> sons=new ArrayList<Jiedian>();
		int k=str.indexOf('0');
		if(k/3>0)
			sons.add(change(k,k-3));
		if(k/3<2)
			sons.add(change(k,k+3));
		if(k%3>0)
			sons.add(change(k,k-1));
		if(k%3<2)
			sons.add(change(k,k+1));
		return sons;
	}

	Jiedian change(int x,int y)
	{
		StringBuilder buf=new StringBuilder(str);
		buf.setCharAt(x,str.charAt(y));
		buf.setCharAt(y,str.charAt(x));
		return new Jiedian(buf.toString(),g+1);
	}

	Jiedian(String str,int g)
	{
		this.str=str; this.g=g;
		this.f=g+getH();
	}

	//估价函数
	int getH()
	{
		int h=0;
		for(int n=0;n<str.length();n++)
		{
			char ch=str.charAt(n);
			if(ch!='0')
			{
				int m=Gems.mubiao.indexOf(ch);
				h+=Math.abs(n/3-m/3);
				h+=Math.abs(n%3-m%3);
			}
		}
		return h;
	}
}
