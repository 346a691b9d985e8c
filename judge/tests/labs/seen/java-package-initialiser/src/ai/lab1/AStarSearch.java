package ai.lab1;

import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.Stack;

public class AStarSearch {

    public static void main(String[] args) {
        int[] target = {1, 2, 3, 8, 0, 4, 7, 6, 5};
        int[] source = {0, 1, 3, 7, 2, 5, 6, 4, 8};
        // int[] source = {2, 8, 3, 1, 0, 4, 7, 6, 5};

        long begin = System.currentTimeMillis();
        PriorityQueue<Board> open = new PriorityQueue<>();
        Set<Board> close = new HashSet<>();
        open.offer(new Board(source, null, target));
        while (!open.isEmpty()) {
            Board best = open.poll();
            if (best.h == 0) {
                report(best);
                System.out.println("close表大小：" + close.size());
                System.out.println("耗时：" + (System.currentTimeMillis() - begin) + "ms");
                return;
            }
            if (close.add(best)) {
                open.addAll(best.successors(target));
            }
        }
        System.out.println("目标状态不可达");
    }

    /** 用栈把路径倒过来输出 */
    private static void report(Board end) {
        Stack<Board> stack = new Stack<>();
        for (Board b = end; b != null; b = b.parent) {
            stack.push(b);
        }
        while (!stack.empty()) {
            System.out.println(stack.pop());
        }
        System.out.println("最小移动步数：" + end.g);
    }
}
