package com.exp;

/** 书上的 h(n) = P(n) + 3S(n) */
public class Score {
	static int[] find(int[][] g, int v) {
		int k = 0;
		while (g[k / 3][k % 3] != v)
			k++;
		return new int[] { k / 3, k % 3 };
	}

	static int p(int[][] g, int[][] over) {
		int p = 0;
		for (int v = 1; v <= 8; v++)
			p += Math.abs(find(g, v)[0] - find(over, v)[0]) + Math.abs(find(g, v)[1] - find(over, v)[1]);
		return p;
	}

	static int s(int[][] g) {
		int[] ring = { g[0][0], g[0][1], g[0][2], g[1][2], g[2][2], g[2][1], g[2][0], g[1][0] };
		int s = g[1][1] == 0 ? 0 : 1;
		for (int i = 0; i < 8; i++)
			if (ring[i] != 0 && ring[(i + 1) % 8] != ring[i] % 8 + 1)
				s += 2;
		return s;
	}

	public static void main(String[] args) {
		System.out.println("S=" + s(new int[][] { { 2, 8, 3 }, { 1, 6, 4 }, { 7, 0, 5 } }));
	}
}
