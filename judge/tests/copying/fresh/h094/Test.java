import java.util.*;

public class Test {
	static class Jd {
		int[] a;
		int kong;
		int g;
		int f;
	}

	static int[] mb = { 1, 3, 5, 7, 0, 2, 6, 8, 4 };
	static int[] fx = { -3, -1, 1, 3 };

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner in = new Scanner(System.in);
		String str = in.next();
		Jd first = new Jd();
		first.a = new int[9];
		for (int i = 0; i < 9; i++) {
			first.a[i] = str.charAt(i) - 48;
		}
		first.kong = str.indexOf("0");
		LinkedList<Jd> list = new LinkedList<Jd>();
		Set<String> set = new HashSet<String>();
		list.add(first);
		while (list.size() > 0) {
			Jd min = list.getFirst();
			for (Jd j : list) {
				if (j.f < min.f)
					min = j;
			}
			list.remove(min);
			set.add(Arrays.toString(min.a));
			// System.out.println(Arrays.toString(min.a));
			if (Arrays.equals(min.a, mb)) {
				System.out.println(min.g);
				return;
			}
			for (int i = 0; i < fx.length; i++) {
				int k = min.kong + fx[i];
				if (k >= 0 && k <= 8) {
					Jd j = new Jd();
					j.a = Arrays.copyOf(min.a, 9);
					j.a[min.kong] = j.a[k];
					j.a[k] = 0;
					j.kong = k;
					j.g = min.g + 1;
					j.f = j.g + cha(j.a);
					if (!set.contains(Arrays.toString(j.a)))
						list.add(j);
				}
			}
		}
	}

	static int cha(int[] a) {
		int n = 8;
		for (int i = 0; i < 9; i++) {
			if (a[i] == mb[i] && i != 4)
				n--;
		}
		return n;
	}
}
