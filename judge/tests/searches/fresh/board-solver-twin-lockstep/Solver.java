//import edu.princeton.cs.algs4.MinPQ;
import java.util.*;

public class Solver {
    private class SearchNode implements Comparable<SearchNode> {
        Board board; SearchNode prev; int moves, man;
        SearchNode(Board b, SearchNode p) {
            board = b; prev = p; man = b.manhattan();
            if (p != null) moves = p.moves + 1;
        }
        public int compareTo(SearchNode that) {
            int d = moves + man - that.moves - that.man;
            return d == 0 ? man - that.man : d;
        }
    }
    private SearchNode last;

    public Solver(Board initial) {
        PriorityQueue<SearchNode> pq = new PriorityQueue<>(), pq2 = new PriorityQueue<>();
        pq.add(new SearchNode(initial, null));
        pq2.add(new SearchNode(initial.twin(), null));
        while (true) {
            last = step(pq);
            if (last != null || step(pq2) != null) break;
        }
    }
    private SearchNode step(PriorityQueue<SearchNode> q) {
        SearchNode n = q.poll();
        if (n.board.isGoal()) return n;
        for (Board b : n.board.neighbors())
            if (n.prev == null || !b.equals(n.prev.board)) // critical optimization
                q.add(new SearchNode(b, n));
        return null;
    }
    public boolean isSolvable() { return last != null; }
    public int moves() { return isSolvable() ? last.moves : -1; }
    public Iterable<Board> solution() {
        if (!isSolvable()) return null;
        LinkedList<Board> l = new LinkedList<>();
        for (SearchNode n = last; n != null; n = n.prev) l.addFirst(n.board);
        return l;
    }
}
