import java.util.*;

public class EightPuzzle {
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		String str = input.nextLine().trim();
		int[] arr = new int[9];
		for (int i = 0; i < 9; i++) {
			arr[i] = Integer.parseInt(str.substring(i, i + 1));
		}
		Node result = search(new Node(arr, null));
		if (result == null) {
			System.out.println("无解");
		} else {
			System.out.println(result.getG());
		}
	}

	/**
	 * A*搜索
	 * @param root 初始结点
	 * @return 目标结点
	 */
	public static Node search(Node root) {
		Queue<Node> open = new PriorityQueue<>(new Comparator<Node>() {
			public int compare(Node o1, Node o2) {
				return o1.getF() - o2.getF();
			}
		});
		Set<String> close = new HashSet<>();
		open.offer(root);
		while (!open.isEmpty()) {
			Node node = open.poll();
			if (Arrays.equals(node.getNum(), Node.TARGET)) {
				return node;
			}
			if (!close.add(node.toString())) {
				continue;
			}
			for (int dir = 0; dir < 4; dir++) {
				Node son = node.move(dir);
				if (son != null && !close.contains(son.toString())) {
					open.offer(son);
				}
			}
		}
		return null;
	}

	// 测试用，打印路径
	public static void printPath(Node node) {
		if (node != null) {
			printPath(node.getParent());
			System.out.println(node);
		}
	}
}
