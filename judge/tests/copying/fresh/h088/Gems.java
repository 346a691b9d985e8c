import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Scanner;

class State implements Comparable<State>
{
    String board;
    int steps;
    int guess;

    State(String b, int s)
    {
        board = b;
        steps = s;
        guess = 0;
        String goal = "135702684";
        for (int i = 0; i < goal.length(); i++)
        {
            int where = board.indexOf(goal.charAt(i));
            int rowDiff = Math.abs(where / 3 - i / 3);
            int colDiff = Math.abs(where % 3 - i % 3);
            guess = guess + rowDiff + colDiff;
        }
    }

    public int compareTo(State other)
    {
        if (steps + guess < other.steps + other.guess)
            return -1;
        else if (steps + guess > other.steps + other.guess)
            return 1;
        else
            return 0;
    }
}

public class Gems
{
    static PriorityQueue<State> queue = new PriorityQueue<State>();
    static HashSet<String> visited = new HashSet<String>();

    public static void tryMove(State s, int index)
    {
        char gem = s.board.charAt(index);
        String result = s.board.replace(gem, '*');
        result = result.replace('0', gem);
        result = result.replace('*', '0');
        if (visited.contains(result) == false)
        {
            visited.add(result);
            queue.add(new State(result, s.steps + 1));
        }
    }

    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Please enter the board: ");
        String input = keyboard.nextLine();
        queue.add(new State(input, 0));
        visited.add(input);
        boolean found = false;
        while (!found && queue.size() > 0)
        {
            State s = queue.poll();
            if (s.guess == 0)
            {
                found = true;
                System.out.println(s.steps);
            }
            else
            {
                int blank = s.board.indexOf('0');
                if (blank > 2)
                    tryMove(s, blank - 3);
                if (blank < 6)
                    tryMove(s, blank + 3);
                if (blank % 3 != 0)
                    tryMove(s, blank - 1);
                if (blank % 3 != 2)
                    tryMove(s, blank + 1);
            }
        }
    }
}
