import java.util.Arrays;

public class Node {
	public static final int[] TARGET = { 1, 3, 5, 7, 0, 2, 6, 8, 4 };
	private int[] num;
	private int g;
	private int h;
	private int zero;
	private Node parent;

	public Node(int[] num, Node parent) {
		super();
		this.num = num;
		this.parent = parent;
		this.g = parent == null ? 0 : parent.g + 1;
		for (int i = 0; i < 9; i++) {
			if (num[i] == 0) {
				zero = i;
			} else {
				int j = 0;
				while (TARGET[j] != num[i]) {
					j++;
				}
				h += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
			}
		}
	}

	// 0上 1下 2左 3右
	public Node move(int dir) {
		int p = -1;
		switch (dir) {
		case 0:
			p = zero - 3;
			break;
		case 1:
			p = zero + 3;
			break;
		case 2:
			if (zero % 3 != 0)
				p = zero - 1;
			break;
		case 3:
			if (zero % 3 != 2)
				p = zero + 1;
			break;
		}
		if (p < 0 || p > 8)
			return null;
		int[] temp = num.clone();
		temp[zero] = temp[p];
		temp[p] = 0;
		return new Node(temp, this);
	}

	public int[] getNum() {
		return num;
	}

	public int getG() {
		return g;
	}

	public int getF() {
		return g + h;
	}

	public Node getParent() {
		return parent;
	}

	@Override
	public String toString() {
		return Arrays.toString(num);
	}
}
