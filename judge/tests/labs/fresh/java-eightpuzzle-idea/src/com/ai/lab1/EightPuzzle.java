package com.ai.lab1;

import java.util.*;

/**
 * 八数码 A*
 */
public class EightPuzzle implements Comparable<EightPuzzle> {
    private int[] num;
    private int depth;
    private int evaluation;
    private EightPuzzle parent;

    EightPuzzle(int[] num, EightPuzzle parent, int[] target) {
        this.num = num;
        this.parent = parent;
        depth = parent == null ? 0 : parent.depth + 1;
        evaluation = depth;
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 9; j++)
                if (num[i] != 0 && num[i] == target[j])
                    evaluation += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
    }

    @Override
    public int compareTo(EightPuzzle o) {
        return evaluation - o.evaluation;
    }

    static int[] read() {
        Scanner sc = new Scanner(System.in);
        String[] s = sc.nextLine().trim().split(" ");
        int[] a = new int[9];
        for (int i = 0; i < 9; i++) a[i] = Integer.parseInt(s[i]);
        return a;
    }

    void printRoute() {
        if (parent != null) parent.printRoute();
        for (int i = 0; i < 9; i++) System.out.print(num[i] + (i % 3 == 2 ? "\n" : " "));
        System.out.println("---------");
    }

    public static void main(String[] args) {
        System.out.println("请输入初始状态(一行9个数):");
        int[] start = read();
        System.out.println("请输入目标状态(一行9个数):");
        int[] target = read();
        long t = System.currentTimeMillis();
        Queue<EightPuzzle> open = new PriorityQueue<>();
        Set<String> close = new HashSet<>();
        open.add(new EightPuzzle(start, null, target));
        while (!open.isEmpty()) {
            EightPuzzle best = open.poll();
            if (Arrays.equals(best.num, target)) {
                best.printRoute();
                System.out.println("最小移动步数：" + best.depth);
                System.out.println("程序运行时间：" + (System.currentTimeMillis() - t) + "ms");
                return;
            }
            if (!close.add(Arrays.toString(best.num))) continue;
            int z = 0;
            while (best.num[z] != 0) z++;
            for (int p : new int[]{z - 3, z + 3, z % 3 == 0 ? -1 : z - 1, z % 3 == 2 ? -1 : z + 1}) {
                if (p < 0 || p > 8) continue;
                int[] c = best.num.clone();
                c[z] = c[p];
                c[p] = 0;
                open.add(new EightPuzzle(c, best, target));
            }
        }
        System.out.println("目标状态不可达");
    }
}
