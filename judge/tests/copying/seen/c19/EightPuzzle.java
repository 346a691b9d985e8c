import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Scanner;

public class EightPuzzle {
	// 目标状态
	static int[][] target = { { 1, 3, 5 }, { 7, 0, 2 }, { 6, 8, 4 } };
	// 上下左右
	static int[] dx = { -1, 1, 0, 0 };
	static int[] dy = { 0, 0, -1, 1 };

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		String str = sc.nextLine();
		int[][] arr = new int[3][3];
		for (int i = 0; i < 9; i++) {
			arr[i / 3][i % 3] = str.charAt(i) - '0';
		}
		PriorityQueue<Node> open = new PriorityQueue<Node>();
		HashSet<String> visited = new HashSet<String>();
		Node first = new Node(arr, 0);
		open.offer(first);
		visited.add(first.key);
		while (open.size() > 0) {
			Node now = open.poll();
			if (now.h == 0) {
				System.out.println(now.g);
				break;
			}
			for (int d = 0; d < 4; d++) {
				int nx = now.x + dx[d];
				int ny = now.y + dy[d];
				if (nx >= 0 && nx < 3 && ny >= 0 && ny < 3) {
					int[][] temp = new int[3][];
					for (int i = 0; i < 3; i++) {
						temp[i] = now.map[i].clone();
					}
					temp[now.x][now.y] = temp[nx][ny];
					temp[nx][ny] = 0;
					Node son = new Node(temp, now.g + 1);
					// 走过的就不再走
					if (!visited.contains(son.key)) {
						visited.add(son.key);
						open.offer(son);
					}
				}
			}
		}
		sc.close();
	}
}

class Node implements Comparable<Node> {
	int[][] map;
	int x, y;// 空格位置
	int g, h;
	String key = "";

	public Node(int[][] map, int g) {
		this.map = map;
		this.g = g;
		for (int i = 0; i < 3; i++) {
			for (int j = 0; j < 3; j++) {
				key += map[i][j];
				if (map[i][j] == 0) {
					x = i;
					y = j;
					continue;
				}
				for (int m = 0; m < 3; m++) {
					for (int n = 0; n < 3; n++) {
						if (EightPuzzle.target[m][n] == map[i][j]) {
							h += Math.abs(i - m) + Math.abs(j - n);
						}
					}
				}
			}
		}
	}

	@Override
	public int compareTo(Node o) {
		return (g + h) - (o.g + o.h);
	}
}
