import java.util.*;

public class ForestGems
{
    static final int SIDE = 3;
    static final char HOLE = '0';
    static final int UNSEEN = Integer.MAX_VALUE;
    static final int FAILED = -1;
    static final String FINISHED = "135702684";
    static final int[][] LINKS = { {1,3}, {0,2,4}, {1,5}, {0,4,6}, {1,3,5,7}, {2,4,8}, {3,7}, {4,6,8}, {5,7} };

    static int gap(int one, int two)
    {
        int cols = Math.abs(two % SIDE - one % SIDE);
        int rows = Math.abs(two / SIDE - one / SIDE);
        return cols + rows;
    }

    // estimate of the work that is left
    static int guess(String gems)
    {
        char gem = '1';
        int amount = 0;
        while ('9' > gem)
        {
            amount = amount + gap(gems.indexOf(gem), FINISHED.indexOf(gem));
            gem++;
        }
        return amount;
    }

    static String pretty(String gems)
    {
        return gems.substring(0, 3) + "/" + gems.substring(3, 6) + "/" + gems.substring(6);
    }

    static String push(String gems, int hole, int source)
    {
        char moving = gems.charAt(source);
        StringBuilder text = new StringBuilder(gems);
        text.setCharAt(source, HOLE);
        text.setCharAt(hole, moving);
        return text.toString();
    }

    static int countMoves(String opening)
    {
        Map<String, Integer> records = new HashMap<>();
        records.put(opening, 0);
        PriorityQueue<Option> options = new PriorityQueue<>();
        options.offer(new Option(0, opening));
        int rounds = 0;

        while (options.size() > 0)
        {
            rounds++;
            Option chosen = options.poll();
            String gems = chosen.gems;
            if (records.get(gems) >= chosen.depth)
            {
                if (gems.equals(FINISHED)) return chosen.depth;

                int deeper = 1 + chosen.depth;
                int hole = gems.indexOf(HOLE);
                for (int n = 0; n < LINKS[hole].length; n++)
                {
                    String changed = push(gems, hole, LINKS[hole][n]);
                    int earlier = records.getOrDefault(changed, UNSEEN);
                    if (earlier <= deeper) continue;
                    options.offer(new Option(deeper, changed));
                    records.put(changed, deeper);
                }
            }
        }
        return FAILED;
    }

    public static void main(String[] argv)
    {
        Scanner keyboard = new Scanner(System.in);
        int answer = countMoves(keyboard.next());
        keyboard.close();
        System.out.println(answer);
    }
}

class Option implements Comparable<Option>
{
    int rank, depth;
    String gems;

    public int compareTo(Option rival)
    {
        return rank - rival.rank;
    }

    Option(int d, String g)
    {
        rank = ForestGems.guess(g) + d;
        depth = d;
        gems = g;
    }
}
