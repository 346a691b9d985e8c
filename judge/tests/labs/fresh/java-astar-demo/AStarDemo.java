import java.util.*;

public class AStarDemo {
    static int[][] goal = { { 1, 2, 3 }, { 8, 0, 4 }, { 7, 6, 5 } };

    static class Tile {
        int[][] m = new int[3][3];
        int level, cost;
        Tile parent;
    }

    static int findCost(int[][] m) {
        int c = 0;
        for (int p = 0; p < 9; p++)
            for (int q = 0; q < 9; q++)
                if (m[p / 3][p % 3] != 0 && m[p / 3][p % 3] == goal[q / 3][q % 3])
                    c += Math.abs(p / 3 - q / 3) + Math.abs(p % 3 - q % 3);
        return c;
    }

    static void display(Tile t) {
        if (t == null) return;
        display(t.parent);
        for (int[] r : t.m) System.out.println(Arrays.toString(r));
        System.out.println();
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Tile root = new Tile();
        System.out.println("Enter initial configuration:");
        for (int p = 0; p < 9; p++) root.m[p / 3][p % 3] = sc.nextInt();
        root.cost = findCost(root.m);

        PriorityQueue<Tile> pq = new PriorityQueue<>((a, b) -> a.cost != b.cost ? a.cost - b.cost : a.level - b.level);
        Set<String> visited = new HashSet<>();
        pq.add(root);
        while (!pq.isEmpty()) {
            Tile t = pq.poll();
            if (t.cost == 0) {
                display(t);
                System.out.println("Goal reached at level " + t.level);
                break;
            }
            int z = 0;
            while (t.m[z / 3][z % 3] != 0) z++;
            for (int p = 0; p < 9; p++) {
                if (Math.abs(p / 3 - z / 3) + Math.abs(p % 3 - z % 3) != 1) continue;
                Tile c = new Tile();
                for (int r = 0; r < 3; r++) c.m[r] = Arrays.copyOf(t.m[r], 3);
                c.m[z / 3][z % 3] = c.m[p / 3][p % 3];
                c.m[p / 3][p % 3] = 0;
                c.level = t.level + 1;
                c.cost = findCost(c.m);
                c.parent = t;
                if (visited.add(Arrays.deepToString(c.m))) pq.add(c);
            }
        }
        sc.close();
    }
}
