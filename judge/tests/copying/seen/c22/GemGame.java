import java.util.*;

/*
 * Data Structures, lab 6
 * We had to write a heap last week so I used mine.
 */
public class GemGame
{
    public static final String WINNING = "135702684";

    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        String layout = keyboard.next();

        MinHeap heap = new MinHeap();
        Hashtable<String, Integer> record = new Hashtable<String, Integer>();
        heap.insert(new Turn(layout, 0));
        record.put(layout, 0);

        boolean found = false;
        int answer = -1;
        while (found == false && heap.isEmpty() == false)
        {
            Turn turn = heap.removeMin();
            if (turn.getLayout().equals(WINNING))
            {
                found = true;
                answer = turn.getCount();
            }
            else
            {
                for (char letter : "UDLR".toCharArray())
                {
                    Turn after = turn.play(letter);
                    if (after != null)
                    {
                        String key = after.getLayout();
                        if (!record.containsKey(key) || record.get(key) > after.getCount())
                        {
                            record.put(key, after.getCount());
                            heap.insert(after);
                        }
                    }
                }
            }
        }
        System.out.println(answer);
    }
}

class Turn
{
    private String layout;
    private int count;
    private int total;

    public Turn(String theLayout, int theCount)
    {
        layout = theLayout;
        count = theCount;
        total = count;
        // add on the manhattan distance
        for (int spot = 0; spot < layout.length(); spot++)
        {
            int correct = GemGame.WINNING.indexOf(layout.substring(spot, spot + 1));
            int vertical = Math.abs(correct / 3 - spot / 3);
            int horizontal = Math.abs(correct % 3 - spot % 3);
            total = total + vertical + horizontal;
        }
    }

    public String getLayout() { return layout; }
    public int getCount() { return count; }
    public int getTotal() { return total; }

    // returns null if the move is not allowed
    public Turn play(char letter)
    {
        int empty = layout.indexOf("0");
        int other = -1;
        switch (letter)
        {
            case 'U':
                if (empty > 2) other = empty - 3;
                break;
            case 'D':
                if (empty < 6) other = empty + 3;
                break;
            case 'L':
                if (empty != 0 && empty != 3 && empty != 6) other = empty - 1;
                break;
            case 'R':
                if (empty != 2 && empty != 5 && empty != 8) other = empty + 1;
                break;
        }
        if (other == -1)
            return null;
        char[] letters = layout.toCharArray();
        char hold = letters[other];
        letters[other] = letters[empty];
        letters[empty] = hold;
        return new Turn(String.valueOf(letters), count + 1);
    }
}

class MinHeap
{
    private Turn[] items = new Turn[16];
    private int size = 0;

    public boolean isEmpty()
    {
        return size == 0;
    }

    public void insert(Turn item)
    {
        if (size + 1 == items.length)
            items = Arrays.copyOf(items, items.length * 2);
        size++;
        int hole = size;
        while (hole > 1 && item.getTotal() < items[hole / 2].getTotal())
        {
            items[hole] = items[hole / 2];
            hole = hole / 2;
        }
        items[hole] = item;
    }

    public Turn removeMin()
    {
        Turn smallest = items[1];
        Turn moving = items[size];
        size--;
        int hole = 1;
        while (hole * 2 <= size)
        {
            int child = hole * 2;
            if (child < size && items[child + 1].getTotal() < items[child].getTotal())
                child++;
            if (items[child].getTotal() >= moving.getTotal())
                break;
            items[hole] = items[child];
            hole = child;
        }
        items[hole] = moving;
        return smallest;
    }
}
