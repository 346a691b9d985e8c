import java.util.*;

public class Shiyan {
	static Scanner sc = new Scanner(System.in);
	static String end = "123804765";

	static int guji(char[] c) {
		int sum = 0;
		for (int i = 0; i < 9; i++) {
			int j = end.indexOf(c[i]);
			sum += c[i] == '0' ? 0 : Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
		}
		return sum;
	}

	// 桶排序的open表，下标就是f值；每一项是走过的状态连起来的字符串
	static String qiujie(String start) {
		List<ArrayDeque<String>> tong = new ArrayList<>();
		for (int i = 0; i < 100; i++) tong.add(new ArrayDeque<>());
		HashSet<String> close = new HashSet<>();
		tong.get(guji(start.toCharArray())).push(start);
		for (ArrayDeque<String> t : tong) {
			while (!t.isEmpty()) {
				String lu = t.pop(), now = lu.substring(lu.length() - 9);
				if (now.equals(end)) return lu;
				if (!close.add(now)) continue;
				int o = now.indexOf('0');
				int[] ke = { o > 2 ? o - 3 : o, o < 6 ? o + 3 : o, o % 3 > 0 ? o - 1 : o, o % 3 < 2 ? o + 1 : o };
				for (int k : ke) {
					if (k == o) continue;
					char[] c = now.toCharArray();
					c[o] = c[k];
					c[k] = '0';
					tong.get(lu.length() / 9 + guji(c)).push(lu + new String(c));
				}
			}
		}
		return null;
	}

	public static void main(String[] args) {
		while (true) {
			System.out.println("1--开始求解  2--查看目标状态  3--退出");
			int op = sc.nextInt();
			if (op == 3) break;
			if (op == 2) System.out.println(end);
			if (op != 1) continue;
			System.out.println("是否显示每一步？(y/n)");
			boolean xianshi = sc.next().equalsIgnoreCase("y");
			System.out.println("请输入3*3矩阵：");
			String start = "";
			for (int i = 0; i < 9; i++) start += sc.nextInt();
			String lu = qiujie(start);
			if (lu == null) {
				System.out.println("没有解");
				continue;
			}
			for (int i = 0; xianshi && i < lu.length(); i++) {
				System.out.print(lu.charAt(i) + (i % 3 == 2 ? "\n" : "\t"));
				if (i % 9 == 8) System.out.println("*****************");
			}
			System.out.println("总共走了" + (lu.length() / 9 - 1) + "步");
		}
	}
}
