package com.ai.lab1;

import java.util.ArrayList;
import java.util.List;

public class Node implements Comparable<Node> {
    static int[] target;
    int[] num;
    int depth;      //g(n)
    int evaluation; //f(n)
    Node parent;

    Node(int[] num, Node parent) {
        this.num = num;
        this.parent = parent;
        depth = parent == null ? 0 : parent.depth + 1;
        evaluation = depth;
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 9; j++)
                if (num[i] != 0 && num[i] == target[j])
                    evaluation += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
    }

    //逆序数
    static int reverse(int[] a) {
        int n = 0;
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < i; j++)
                if (a[i] != 0 && a[j] > a[i]) n++;
        return n;
    }

    List<Node> children() {
        List<Node> list = new ArrayList<>();
        int z = 0;
        while (num[z] != 0) z++;
        if (z > 2) list.add(move(z, z - 3));
        if (z < 6) list.add(move(z, z + 3));
        if (z % 3 != 0) list.add(move(z, z - 1));
        if (z % 3 != 2) list.add(move(z, z + 1));
        return list;
    }

    private Node move(int z, int k) {
        int[] a = num.clone();
        a[z] = a[k];
        a[k] = 0;
        return new Node(a, this);
    }

    void printRoute() {
        if (parent != null) parent.printRoute();
        for (int i = 0; i < 9; i++) System.out.print(num[i] + (i % 3 == 2 ? "\n" : " "));
        System.out.println("--------");
    }

    @Override
    public int compareTo(Node o) {
        return evaluation - o.evaluation;
    }
}
