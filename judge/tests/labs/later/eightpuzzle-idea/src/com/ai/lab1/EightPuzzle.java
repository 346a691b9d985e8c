package com.ai.lab1;

import java.util.*;

/**
 * A*算法解决八数码问题
 */
public class EightPuzzle {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[] s = new int[9], t = new int[9];
        System.out.println("请输入初始状态：");
        for (int i = 0; i < 9; i++) s[i] = sc.nextInt();
        System.out.println("请输入目标状态：");
        for (int i = 0; i < 9; i++) t[i] = sc.nextInt();
        Node.target = t;
        if (Node.reverse(s) % 2 != Node.reverse(t) % 2) {
            System.out.println("目标状态不可达");
            return;
        }
        long begin = System.currentTimeMillis();
        PriorityQueue<Node> open = new PriorityQueue<>();
        Set<String> close = new HashSet<>();
        open.add(new Node(s, null));
        while (!open.isEmpty()) {
            Node best = open.poll();
            if (Arrays.equals(best.num, t)) {
                best.printRoute();
                System.out.println("最小移动步数：" + best.depth);
                break;
            }
            if (close.add(Arrays.toString(best.num))) open.addAll(best.children());
        }
        System.out.println("程序运行时间：" + (System.currentTimeMillis() - begin) + "ms");
    }
}
