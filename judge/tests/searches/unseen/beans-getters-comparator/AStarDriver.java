import java.util.*;

public class AStarDriver {
    private static final int[] GOAL = {1, 2, 3, 4, 5, 6, 7, 8, 0};

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int[] first = new int[9];
        for (int i = 0; i < 9; i++) first[i] = keyboard.nextInt();

        PriorityQueue<PuzzleNode> open = new PriorityQueue<>(11, new Comparator<PuzzleNode>() {
            public int compare(PuzzleNode a, PuzzleNode b) {
                return Integer.compare(a.getCost(), b.getCost());
            }
        });
        Set<String> closed = new HashSet<>();
        open.add(new PuzzleNode(first, 0));
        while (!open.isEmpty()) {
            PuzzleNode node = open.poll();
            if (Arrays.equals(node.getTiles(), GOAL)) {
                System.out.println(node.getCost());
                break;
            }
            if (!closed.add(node.getKey())) continue;
            int space = 0;
            while (node.getTiles()[space] != 0) space++;
            for (int shift : new int[] {-1, 3, 1, -3}) {
                int to = space + shift;
                if (to < 0 || to > 8 || Math.abs(to % 3 - space % 3) > 1) continue;
                int[] copy = Arrays.copyOf(node.getTiles(), 9);
                copy[space] = copy[to];
                copy[to] = 0;
                PuzzleNode child = new PuzzleNode(copy, node.getCost() + 1);
                if (!closed.contains(child.getKey())) open.add(child);
            }
        }
    }
}
