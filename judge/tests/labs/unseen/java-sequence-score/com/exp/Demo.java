package com.exp;

import java.util.*;

public class Demo {
	static int[][] begin = { { 2, 1, 6 }, { 4, 0, 8 }, { 7, 5, 3 } };
	static int[][] over = { { 1, 2, 3 }, { 8, 0, 4 }, { 7, 6, 5 } };

	int[][] grid;
	int d, f;
	Demo last;

	Demo(int[][] grid, Demo last) {
		this.grid = grid;
		this.last = last;
		if (last != null)
			d = last.d + 1;
		f = d + Score.p(grid, over) + 3 * Score.s(grid);
	}

	public static void main(String[] args) {
		PriorityQueue<Demo> openTable = new PriorityQueue<Demo>(Comparator.comparing((Demo x) -> x.f));
		HashSet<String> closeTable = new HashSet<String>();
		Demo now = new Demo(begin, null);
		while (now != null && !Arrays.deepEquals(now.grid, over)) {
			if (closeTable.add(Arrays.deepToString(now.grid))) {
				int[] z = Score.find(now.grid, 0);
				for (int[] w : new int[][] { { z[0] - 1, z[1] }, { z[0] + 1, z[1] }, { z[0], z[1] - 1 }, { z[0], z[1] + 1 } }) {
					try {
						int[][] g = { now.grid[0].clone(), now.grid[1].clone(), now.grid[2].clone() };
						g[z[0]][z[1]] = g[w[0]][w[1]];
						g[w[0]][w[1]] = 0;
						openTable.add(new Demo(g, now));
					} catch (ArrayIndexOutOfBoundsException e) {
						// 出界了就不走
					}
				}
			}
			now = openTable.poll();
		}
		String text = now == null ? "失败" : "最优解共" + now.d + "步";
		for (; now != null; now = now.last)
			text = Arrays.deepToString(now.grid) + " f=" + now.f + "\n" + text;
		System.out.println(text);
	}
}
