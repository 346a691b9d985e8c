import java.util.Scanner;
import java.util.PriorityQueue;
import java.util.HashSet;

/** One position of the game. */
class Snapshot implements Comparable<Snapshot>
{
    int[][] cells;
    int gapRow, gapCol;
    int walked, ahead;
    String signature = "";

    @Override
    public int compareTo(Snapshot rhs)
    {
        return (walked + ahead) - (rhs.walked + rhs.ahead);
    }

    public Snapshot(int[][] cells, int walked)
    {
        this.cells = cells;
        this.walked = walked;
        for (int r = 0; r < 3; r++)
        {
            for (int c = 0; c < 3; c++)
            {
                signature += cells[r][c];
                if (cells[r][c] == 0) { gapRow = r; gapCol = c; continue; }

                // look for this gem's home
                for (int u = 0; u < 3; u++)
                    for (int v = 0; v < 3; v++)
                        if (SlideGame.FINISH[u][v] == cells[r][c])
                            ahead += Math.abs(r - u) + Math.abs(c - v);
            }
        }
    }
}

public class SlideGame
{
    static int[][] FINISH = {{1,3,5}, {7,0,2}, {6,8,4}};
    static int[] ROW_STEP = {-1,1,0,0};
    static int[] COL_STEP = {0,0,-1,1};

    public static void main(String[] argv)
    {
        Scanner reader = new Scanner(System.in);
        String text = reader.nextLine();
        int[][] begin = new int[3][3];
        for (int p = 0; p < 9; p++)
            begin[p/3][p%3] = text.charAt(p) - '0';

        PriorityQueue<Snapshot> fringe = new PriorityQueue<Snapshot>();
        HashSet<String> known = new HashSet<String>();
        Snapshot root = new Snapshot(begin, 0);
        fringe.offer(root);
        known.add(root.signature);

        while (fringe.size() > 0)
        {
            Snapshot head = fringe.poll();
            if (head.ahead == 0) { System.out.println(head.walked); break; }

            for (int way = 0; way < 4; way++)
            {
                int toRow = head.gapRow + ROW_STEP[way];
                int toCol = head.gapCol + COL_STEP[way];
                if (toRow >= 0 && toRow < 3 && toCol >= 0 && toCol < 3)
                {
                    int[][] dup = new int[3][];
                    for (int p = 0; p < 3; p++) dup[p] = head.cells[p].clone();
                    dup[head.gapRow][head.gapCol] = dup[toRow][toCol];
                    dup[toRow][toCol] = 0;
                    Snapshot kid = new Snapshot(dup, head.walked + 1);
                    if (!known.contains(kid.signature))
                    {
                        known.add(kid.signature);
                        fringe.offer(kid);
                    }
                }
            }
        }
        reader.close();
    }
}
