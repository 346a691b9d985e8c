import java.util.*;

public class Driver {
    static Scanner kb = new Scanner(System.in);

    public static void main(String[] args) {
        while (true) {
            System.out.println("Select:\n[1] Random puzzle\n[2] Enter a puzzle\n[3] Exit");
            String choice = kb.nextLine().trim();
            String puzzle;
            if (choice.equals("1")) {
                List<String> l = Arrays.asList(AStar.GOAL.split(""));
                do {
                    Collections.shuffle(l);
                    puzzle = String.join("", l);
                } while (!AStar.solvable(puzzle));
            } else if (choice.equals("2")) {
                System.out.println("Enter the puzzle on one line (ex. 1 2 3 4 0 5 7 8 6):");
                puzzle = kb.nextLine().replaceAll("\\s", "");
                if (!puzzle.matches("[0-8]{9}") || puzzle.chars().distinct().count() != 9) {
                    System.out.println("Invalid puzzle.");
                    continue;
                }
                if (!AStar.solvable(puzzle)) {
                    System.out.println("That puzzle is not solvable.");
                    continue;
                }
            } else if (choice.equals("3")) {
                return;
            } else {
                continue;
            }
            System.out.println("Select H function:\n[1] H1 (misplaced tiles)\n[2] H2 (Manhattan)");
            AStar search = new AStar(kb.nextLine().trim().equals("2"));
            List<String> steps = search.solve(puzzle);
            for (int i = 1; i < steps.size(); i++) {
                System.out.println("Step: " + i);
                for (int r = 0; r < 9; r += 3)
                    System.out.println(String.join(" ", steps.get(i).substring(r, r + 3).split("")));
            }
            System.out.println("Search Cost: " + search.generated);
            System.out.println("Depth: " + (steps.size() - 1) + "\n");
        }
    }
}
