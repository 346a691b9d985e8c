import java.util.*;

public class AStar
{
    static int[][] goal = { {1,3,5}, {7,0,2}, {6,8,4} };

    static class Node
    {
        int[][] mat = new int[3][3];
        int x, y, level, cost;
    }

    // from last weeks lab
    static int calculateCost(int[][] m)
    {
        int dist = 0;
        for (int r = 0; r < 3; r++)
            for (int c = 0; c < 3; c++)
            {
                if (m[r][c] == 0) continue;
                int targetRow = (m[r][c] - 1) / 3;
                int targetCol = (m[r][c] - 1) % 3;
                dist += Math.abs(r - targetRow) + Math.abs(c - targetCol);
            }
        return dist;
    }

    public static void main(String[] args)
    {
        String line = new Scanner(System.in).nextLine();
        Node root = new Node();
        for (int i = 0; i < 9; i++) root.mat[i/3][i%3] = line.charAt(i) - '0';
        root.x = line.indexOf('0') / 3; root.y = line.indexOf('0') % 3;
        root.cost = calculateCost(root.mat);
        PriorityQueue<Node> pq = new PriorityQueue<Node>(100, new Comparator<Node>() {
            public int compare(Node a, Node b) { return (a.cost + a.level) - (b.cost + b.level); }
        });
        Set<String> done = new HashSet<String>();
        int[] row = { 1, 0, -1, 0 }, col = { 0, -1, 0, 1 };
        pq.add(root);
        while (!pq.isEmpty())
        {
            Node min = pq.remove();
            if (Arrays.deepEquals(min.mat, goal)) { System.out.println(min.level); return; }
            if (!done.add(Arrays.deepToString(min.mat))) continue;
            for (int i = 0; i < 4; i++)
            {
                Node n = new Node();
                n.x = min.x + row[i]; n.y = min.y + col[i];
                for (int r = 0; r < 3; r++) n.mat[r] = min.mat[r].clone();
                try {
                    n.mat[min.x][min.y] = n.mat[n.x][n.y];
                } catch (ArrayIndexOutOfBoundsException e) { continue; }
                n.mat[n.x][n.y] = 0;
                n.level = min.level + 1;
                n.cost = calculateCost(n.mat);
                if (!done.contains(Arrays.deepToString(n.mat))) pq.add(n);
            }
        }
    }
}
