import java.util.Scanner;
import java.util.PriorityQueue;
import java.util.HashSet;

public class Forest {
  static PriorityQueue<Node> open = new PriorityQueue<Node>();
  static HashSet<String> seen = new HashSet<String>();

  public static void main(String[] argv) {
    Scanner sc = new Scanner(System.in);
    System.out.print("Please enter the board: ");
    String line = sc.nextLine();
    open.add(new Node(line, 0));
    seen.add(line);
    boolean over = false;
    while (!over && open.size() > 0) {
      Node cur = open.poll();
      if (cur.h == 0) {
        over = true;
        System.out.println(cur.g);
      } else {
        // 上下左右
        int z = cur.text.indexOf('0');
        if (z > 2) slide(cur, z - 3);
        if (z < 6) slide(cur, z + 3);
        if (z % 3 != 0) slide(cur, z - 1);
        if (z % 3 != 2) slide(cur, z + 1);
      }
    }
  }

  public static void slide(Node cur, int p) {
    char ch = cur.text.charAt(p);
    String t = cur.text.replace(ch, '#');
    t = t.replace('0', ch);
    t = t.replace('#', '0');
    if (seen.contains(t) == false) { seen.add(t); open.add(new Node(t, cur.g + 1)); }
  }
}

// 结点
class Node implements Comparable<Node> {
  String text; int g; int h;

  public int compareTo(Node o) {
    if (g + h < o.g + o.h) return -1;
    else if (g + h > o.g + o.h) return 1;
    else return 0;
  }

  Node(String t, int n) {
    text = t; g = n; h = 0;
    String end = "135702684";
    for (int k = 0; k < end.length(); k++) {
      int p = text.indexOf(end.charAt(k));
      int dy = Math.abs(p / 3 - k / 3);
      int dx = Math.abs(p % 3 - k % 3);
      h = h + dy + dx;
    }
  }
}
