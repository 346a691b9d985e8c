package astar;

import java.util.List;

public class Test {
    public static void main(String[] args) {
        // TODO Auto-generated method stub
        int[][] begin = {{3, 5, 2}, {1, 8, 4}, {7, 6, 0}};
        int[][] end = {{1, 3, 5}, {7, 0, 2}, {6, 8, 4}};
        AStar a = new AStar(end);
        long t = System.nanoTime();
        List<int[][]> res = a.search(begin);
        System.out.println(res == null ? "失败" : "成功");
        System.out.println("扩展了" + a.count + "个节点,用时" + (System.nanoTime() - t) / 1e6 + "毫秒");
    }
}
