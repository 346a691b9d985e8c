package astar;

import java.util.*;

public class AStar {
    private final int[][] end;
    public int count = 0; // 扩展次数

    public AStar(int[][] end) {
        this.end = end;
    }

    private int h(int[][] m) {
        int[] x = new int[9], y = new int[9];
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++) {
                x[m[i][j]] += i; y[m[i][j]] += j;
                x[end[i][j]] -= i; y[end[i][j]] -= j;
            }
        int s = 0;
        for (int k = 1; k < 9; k++) s += Math.abs(x[k]) + Math.abs(y[k]);
        return s;
    }

    public List<int[][]> search(int[][] begin) {
        PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparing(Node::getF));
        Map<String, Node> close = new HashMap<>();
        open.offer(new Node(begin, null, h(begin)));
        while (open.size() > 0) {
            Node n = open.poll();
            if (close.putIfAbsent(Arrays.deepToString(n.map), n) != null) continue;
            count++;
            if (n.h == 0) {
                LinkedList<int[][]> res = new LinkedList<>();
                for (; n != null; n = n.pre) res.addFirst(n.map);
                return res;
            }
            for (int[][] m : n.children()) open.offer(new Node(m, n, h(m)));
        }
        return null;
    }
}
