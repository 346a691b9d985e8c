package ai.lab;

import java.util.Arrays;

/** 八数码结点 */
public class EightNode implements Comparable<EightNode> {
    public static final int[] TARGET = {1, 2, 3, 8, 0, 4, 7, 6, 5};
    private int[] num;
    private int depth;
    private int misposition;

    public EightNode(int[] num, int depth) {
        this.num = num;
        this.depth = depth;
        for (int i = 0; i < 9; i++) {
            if (num[i] != 0 && num[i] != TARGET[i]) {
                misposition++;
            }
        }
    }

    public int[] getNum() { return num; }

    public int getDepth() { return depth; }

    public int getEvaluation() { return depth + misposition; }

    public boolean isTarget() { return Arrays.equals(num, TARGET); }

    /** 0上 1下 2左 3右，不能移动时返回null */
    public EightNode move(int direction) {
        int p = 0, q;
        while (num[p] != 0) p++;
        switch (direction) {
            case 0: q = p - 3; break;
            case 1: q = p + 3; break;
            case 2: q = p % 3 == 0 ? -1 : p - 1; break;
            default: q = p % 3 == 2 ? -1 : p + 1;
        }
        if (q < 0 || q > 8) return null;
        int[] copy = num.clone();
        copy[p] = copy[q];
        copy[q] = 0;
        return new EightNode(copy, depth + 1);
    }

    @Override
    public int compareTo(EightNode o) { return getEvaluation() - o.getEvaluation(); }

    @Override
    public boolean equals(Object o) { return Arrays.equals(num, ((EightNode) o).num); }

    @Override
    public int hashCode() { return Arrays.hashCode(num); }
}
