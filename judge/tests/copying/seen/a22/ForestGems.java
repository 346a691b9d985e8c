import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;

/**
 * 森林宝石 A*
 */
public class ForestGems {

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String line = reader.readLine().trim();
        int[] gems = new int[9];
        for (int i = 0; i < gems.length; i++) {
            gems[i] = Integer.parseInt(line.substring(i, i + 1));
        }
        GemNode last = search(new GemNode(gems, null));
        System.out.println(last == null ? -1 : last.getStep());
    }

    /**
     * @param root 初始结点
     * @return 目标结点
     */
    private static GemNode search(GemNode root) {
        PriorityQueue<GemNode> openList = new PriorityQueue<>(Comparator.comparingInt(GemNode::getCost));
        HashSet<GemNode> closeList = new HashSet<>();
        openList.add(root);
        while (openList.size() > 0) {
            GemNode node = openList.remove();
            if (node.isTarget()) {
                return node;
            }
            if (closeList.add(node)) {
                List<GemNode> children = node.getChildren();
                children.removeIf(closeList::contains);
                openList.addAll(children);
            }
        }
        return null;
    }
}

class GemNode {
    private static final int[] TARGET = {1, 3, 5, 7, 0, 2, 6, 8, 4};
    private static final int[] WHERE = {4, 0, 5, 1, 8, 2, 6, 3, 7};

    private int[] gems;
    private GemNode parent;
    private int step;
    private int cost;
    private int empty;

    public GemNode(int[] gems, GemNode parent) {
        this.gems = gems;
        this.parent = parent;
        this.step = parent == null ? 0 : parent.step + 1;
        this.cost = this.step;
        for (int i = 0; i < 9; i++) {
            if (gems[i] == 0) {
                this.empty = i;
            } else {
                this.cost += Math.abs(WHERE[gems[i]] / 3 - i / 3);
                this.cost += Math.abs(WHERE[gems[i]] % 3 - i % 3);
            }
        }
    }

    public int getStep() {
        return step;
    }

    public int getCost() {
        return cost;
    }

    public GemNode getParent() {
        return parent;
    }

    public boolean isTarget() {
        return Arrays.equals(gems, TARGET);
    }

    public List<GemNode> getChildren() {
        List<GemNode> list = new ArrayList<>();
        if (empty / 3 != 0) {
            list.add(exchange(empty - 3));
        }
        if (empty % 3 != 2) {
            list.add(exchange(empty + 1));
        }
        if (empty / 3 != 2) {
            list.add(exchange(empty + 3));
        }
        if (empty % 3 != 0) {
            list.add(exchange(empty - 1));
        }
        return list;
    }

    private GemNode exchange(int index) {
        int[] copy = gems.clone();
        copy[empty] = copy[index];
        copy[index] = 0;
        return new GemNode(copy, this);
    }

    @Override
    public boolean equals(Object obj) {
        return obj instanceof GemNode && Arrays.equals(gems, ((GemNode) obj).gems);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(gems);
    }
}
