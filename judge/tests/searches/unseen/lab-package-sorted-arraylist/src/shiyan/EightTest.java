package shiyan;

import java.util.*;

public class EightTest {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("请输入初始状态（三行，每行三个数）：");
        int[][] a = new int[3][3];
        for (int i = 0; i < 9; i++) a[i / 3][i % 3] = sc.nextInt();
        ArrayList<State> open = new ArrayList<>(), close = new ArrayList<>();
        open.add(new State(a, null));
        while (open.size() > 0) {
            Collections.sort(open);
            State best = open.remove(0);
            close.add(best);
            if (Arrays.deepEquals(best.num, State.TARGET)) {
                best.printRoute();
                System.out.println("最小移动步数：" + best.depth);
                return;
            }
            for (State s : new State[] {best.move(-1, 0), best.move(1, 0), best.move(0, -1), best.move(0, 1)}) {
                if (s == null || close.contains(s)) continue;
                int k = open.indexOf(s);
                if (k < 0) open.add(s);
                else if (s.depth < open.get(k).depth) open.get(k).setParent(best); // 修改父指针
            }
        }
        System.out.println("目标状态不可达");
    }
}
