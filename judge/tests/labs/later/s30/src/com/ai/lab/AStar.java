package com.ai.lab;
import java.util.*;
public class AStar {
    public int count;
    public List<Node> search(Node start, Node target) {
        Queue<Node> open = new PriorityQueue<>();
        Set<String> close = new HashSet<>();
        open.offer(start);
        while (open.size() > 0) {
            Node best = open.poll();
            if (!close.add(best.toString())) continue;
            count++;
            if (Arrays.equals(best.getNum(), target.getNum())) {
                LinkedList<Node> route = new LinkedList<>();
                for (; best != null; best = best.parent) route.addFirst(best);
                return route;
            }
            for (Node n : best.children()) { n.init(target); open.offer(n); }
        }
        return null;
    }
}
