package com.ai.shiyan;

import java.util.*;

@SuppressWarnings({"rawtypes","unchecked"})
public class EightNum implements Comparable {
	private int[] num = new int[9];
	private int depth;          //深度
	private int misposition;    //不在位数
	private EightNum parent;
	static int[] target = {1,2,3,8,0,4,7,6,5};

	public int getEvaluation() { return depth + misposition; }
	public void setParent(EightNum p) {
		parent = p;
		depth = p == null ? 0 : p.depth + 1;
	}
	public void init() {
		misposition = 0;
		for (int i = 0; i < 9; i++)
			if (num[i] != 0 && num[i] != target[i]) misposition++;
	}
	@Override
	public int compareTo(Object o) { return getEvaluation() - ((EightNum) o).getEvaluation(); }
	@Override
	public boolean equals(Object o) { return Arrays.equals(num, ((EightNum) o).num); }

	public void operation(ArrayList<EightNum> open, ArrayList<EightNum> close, int z, int t) {
		EightNum e = new EightNum();
		e.num = num.clone();
		e.num[z] = e.num[t]; e.num[t] = 0;
		if (close.contains(e)) return;
		int p = open.indexOf(e);
		if (p == -1) {
			e.setParent(this); e.init(); open.add(e);
		} else if (depth + 1 < open.get(p).depth) {
			open.get(p).setParent(this);
		}
	}

	public static void main(String args[]) {
		ArrayList<EightNum> open = new ArrayList<EightNum>(), close = new ArrayList<EightNum>();
		String s = new Scanner(System.in).next();
		EightNum start = new EightNum();
		for (int i = 0; i < 9; i++) start.num[i] = Integer.parseInt(s.substring(i, i + 1));
		start.init();
		open.add(start);
		while (open.size() != 0) {
			Collections.sort(open);
			EightNum best = open.remove(0);
			close.add(best);
			if (Arrays.equals(best.num, target)) { System.out.println(best.depth); return; }
			int z = 0;
			while (best.num[z] != 0) z++;
			if (z > 2) best.operation(open, close, z, z - 3);
			if (z < 6) best.operation(open, close, z, z + 3);
			if (z % 3 != 0) best.operation(open, close, z, z - 1);
			if (z % 3 != 2) best.operation(open, close, z, z + 1);
		}
	}
}
