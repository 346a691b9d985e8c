package com.ai.lab;
import java.util.*;
/** 结点类 */
public class Node implements Comparable<Node> {
    private final int[] num;
    int depth, value;
    Node parent;
    public Node(int[] num) { this.num = num; }
    public int[] getNum() { return num; }
    void init(Node target) {
        value = depth;
        for (int i = 0; i < 9; i++) for (int j = 0; j < 9; j++)
            if (num[i] != 0 && num[i] == target.num[j]) value += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
    }
    List<Node> children() {
        List<Node> list = new ArrayList<>();
        int z = 0;
        while (num[z] != 0) z++;
        for (int i = 0; i < 9; i++) if (Math.abs(i / 3 - z / 3) + Math.abs(i % 3 - z % 3) == 1) {
            Node n = new Node(num.clone());
            n.num[z] = num[i]; n.num[i] = 0; n.parent = this; n.depth = depth + 1;
            list.add(n);
        }
        return list;
    }
    @Override public int compareTo(Node o) { return value - o.value; }
    @Override public String toString() { return Arrays.toString(num); }
}
