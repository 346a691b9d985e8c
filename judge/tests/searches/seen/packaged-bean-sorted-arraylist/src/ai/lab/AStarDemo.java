package ai.lab;

import java.util.*;

public class AStarDemo {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("请输入初始状态，用空格隔开：");
        int[] a = new int[9];
        for (int i = 0; i < 9; i++) a[i] = sc.nextInt();

        ArrayList<EightNode> open = new ArrayList<>();
        HashSet<EightNode> close = new HashSet<>();
        open.add(new EightNode(a, 0));
        while (!open.isEmpty()) {
            Collections.sort(open);
            EightNode best = open.remove(0);
            close.add(best);
            if (best.isTarget()) {
                System.out.println("扩展结点数：" + close.size());
                System.out.println("最小移动步数：" + best.getDepth());
                return;
            }
            for (int d = 0; d < 4; d++) {
                EightNode child = best.move(d);
                if (child == null || close.contains(child)) continue;
                int at = open.indexOf(child);
                if (at == -1) open.add(child);
                else if (child.getDepth() < open.get(at).getDepth()) open.set(at, child);
            }
        }
        System.out.println("目标状态不可达");
    }
}
