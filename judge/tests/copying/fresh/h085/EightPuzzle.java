import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class EightPuzzle implements Comparable<EightPuzzle> {
    private int[][] num = new int[3][3];
    private int depth;          // 当前深度
    private int evaluation;     // 估价值
    private EightPuzzle parent;

    public EightPuzzle(String s) {
        for (int i = 0; i < 9; i++) {
            num[i / 3][i % 3] = Integer.parseInt(s.substring(i, i + 1));
        }
    }

    public int getDepth() {
        return depth;
    }

    public void setDepth(int depth) {
        this.depth = depth;
    }

    public int getEvaluation() {
        return evaluation;
    }

    public EightPuzzle getParent() {
        return parent;
    }

    public void setParent(EightPuzzle parent) {
        this.parent = parent;
    }

    /**
     * 计算估价函数
     */
    public void init(EightPuzzle target) {
        int misplaced = 0;
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                if (num[i][j] != 0 && num[i][j] != target.num[i][j]) {
                    misplaced++;
                }
            }
        }
        evaluation = getDepth() + misplaced;
    }

    /**
     * 移动空格，不能移动返回null
     */
    public EightPuzzle move(int di, int dj) {
        int zero = toString().indexOf("0");
        int i = zero / 3;
        int j = zero % 3;
        if (i + di < 0 || i + di > 2) {
            return null;
        }
        if (j + dj < 0 || j + dj > 2) {
            return null;
        }
        EightPuzzle child = new EightPuzzle(toString());
        child.num[i][j] = num[i + di][j + dj];
        child.num[i + di][j + dj] = 0;
        child.setParent(this);
        child.setDepth(getDepth() + 1);
        return child;
    }

    @Override
    public String toString() {
        StringBuffer sb = new StringBuffer();
        for (int[] line : num) {
            for (int n : line) {
                sb.append(n);
            }
        }
        return sb.toString();
    }

    @Override
    public boolean equals(Object obj) {
        return java.util.Arrays.deepEquals(num, ((EightPuzzle) obj).num);
    }

    @Override
    public int compareTo(EightPuzzle o) {
        return getEvaluation() - o.getEvaluation();
    }

    public void printRoute() {
        for (EightPuzzle p = this; p != null; p = p.getParent()) {
            System.out.println(p + " 深度" + p.getDepth());
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        EightPuzzle start = new EightPuzzle(sc.nextLine());
        EightPuzzle target = new EightPuzzle("135702684");
        ArrayList<EightPuzzle> open = new ArrayList<EightPuzzle>();
        ArrayList<EightPuzzle> close = new ArrayList<EightPuzzle>();
        start.init(target);
        open.add(start);
        while (open.size() != 0) {
            Collections.sort(open);
            EightPuzzle best = open.remove(0);
            close.add(best);
            if (best.equals(target)) {
                System.out.println(best.getDepth());
                break;
            }
            EightPuzzle[] children = {best.move(-1, 0), best.move(1, 0), best.move(0, -1), best.move(0, 1)};
            for (EightPuzzle child : children) {
                if (child == null || close.contains(child)) {
                    continue;
                }
                child.init(target);
                int position = open.indexOf(child);
                if (position == -1) {
                    open.add(child);
                } else if (child.getDepth() < open.get(position).getDepth()) {
                    open.set(position, child);
                }
            }
        }
        sc.close();
    }
}
