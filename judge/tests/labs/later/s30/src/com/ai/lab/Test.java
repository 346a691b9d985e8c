package com.ai.lab;
public class Test {
    public static void main(String[] args) {
        int[] a = {3, 5, 2, 1, 7, 4, 6, 0, 8};
        int[] b = {1, 3, 5, 7, 0, 2, 6, 8, 4};
        long t = System.currentTimeMillis();
        AStar s = new AStar();
        java.util.List<Node> r = s.search(new Node(a), new Node(b));
        if (r == null) System.out.println("不可达");
        else for (Node n : r) System.out.println(n);
        System.out.println("考察结点" + s.count + "个，程序运行时间：" + (System.currentTimeMillis() - t) + "ms");
    }
}
