import java.io.*;
import java.util.*;
public class BaShuMa {
	static final String MB = "123804765";
	static int gu(String s) {
		int h = 0;
		for (char c = '1'; c <= '8'; c++) { int a = s.indexOf(c), b = MB.indexOf(c); h += Math.abs(a/3-b/3) + Math.abs(a%3-b%3); }
		return h;
	}
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		System.out.println("请输入初始状态，用英文逗号分隔，例如 2,8,3,1,0,4,7,6,5");
		String s = br.readLine().replace(",", "").trim();
		TreeSet<String> open = new TreeSet<String>();  //前三位存f，自动排序
		Map<String, Integer> g = new HashMap<String, Integer>();
		Map<String, String> fu = new HashMap<String, String>();
		open.add((100 + gu(s)) + s); g.put(s, 0);
		int[][] lin = {{1,3},{0,2,4},{1,5},{0,4,6},{1,3,5,7},{2,4,8},{3,7},{4,6,8},{5,7}};
		int loop = 0;
		while (!open.isEmpty()) {
			String u = open.pollFirst().substring(3);
			if (++loop % 1000 == 0) System.out.println("已搜索" + loop + "步...");
			if (u.equals(MB)) {
				String out = u;
				while (fu.get(u) != null) { u = fu.get(u); out = u + " => " + out; }
				System.out.println(out);
				System.out.println("总共搜索" + loop + "步，解路径上有" + (g.get(MB) + 1) + "个状态");
				return;
			}
			for (int p : lin[u.indexOf('0')]) {
				char c = u.charAt(p);
				String v = u.replace(c, '*').replace('0', c).replace('*', '0');
				if (g.getOrDefault(v, 99) > g.get(u) + 1) { g.put(v, g.get(u) + 1); fu.put(v, u); open.add((100 + g.get(v) + gu(v)) + v); }
			}
		}
		System.out.println("无解");
	}
}
