import java.util.*;

public class GemPuzzle {
    static final List<Integer> GOAL = Arrays.asList(1, 3, 5, 7, 0, 2, 6, 8, 4);
    static int created = 0;

    static class Candidate {
        ArrayList<Integer> gems;
        int pathCost;
        int outOfPlace;
        int id = created++;

        Candidate(ArrayList<Integer> gems, int pathCost) {
            this.gems = gems;
            this.pathCost = pathCost;
            for (int i = 0; i < gems.size(); i++) {
                if (gems.get(i) != 0 && !gems.get(i).equals(GOAL.get(i))) {
                    outOfPlace++;
                }
            }
        }

        int total() {
            return pathCost + outOfPlace;
        }
    }

    public static void main(String[] args) {
        ArrayList<Integer> start = new ArrayList<>();
        for (char c : new Scanner(System.in).next().toCharArray()) {
            start.add(Character.getNumericValue(c));
        }
        TreeSet<Candidate> frontier = new TreeSet<>(
                Comparator.comparingInt(Candidate::total).thenComparingInt(c -> c.id));
        HashMap<ArrayList<Integer>, Candidate> known = new HashMap<>();
        known.put(start, new Candidate(start, 0));
        frontier.add(known.get(start));
        while (!frontier.isEmpty()) {
            Candidate current = frontier.pollFirst();
            if (current.gems.equals(GOAL)) {
                System.out.println(current.pathCost);
                return;
            }
            int blank = current.gems.indexOf(0);
            List<Integer> targets = new ArrayList<>();
            if (blank % 3 != 2) targets.add(blank + 1);
            if (blank % 3 != 0) targets.add(blank - 1);
            if (blank / 3 != 0) targets.add(blank - 3);
            if (blank / 3 != 2) targets.add(blank + 3);
            for (int target : targets) {
                ArrayList<Integer> gems = new ArrayList<>(current.gems);
                Collections.swap(gems, blank, target);
                Candidate old = known.get(gems);
                if (old != null) {
                    if (old.pathCost <= current.pathCost + 1) continue;
                    frontier.remove(old);
                }
                Candidate fresh = new Candidate(gems, current.pathCost + 1);
                known.put(gems, fresh);
                frontier.add(fresh);
            }
        }
    }
}
