import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/**
 * 森林宝石主类
 */
public class ForestGems {

	public static void main(String[] args) throws IOException {
		// TODO 自动生成的方法存根
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		String[] parts = br.readLine().trim().split("");
		int[] nums = new int[9];
		for (int i = 0; i < nums.length; i++) {
			nums[i] = Integer.parseInt(parts[i]);
		}

		PriorityQueue<GemState> openTable = new PriorityQueue<GemState>(Comparator.comparingInt(GemState::getValue));
		Set<GemState> closeTable = new HashSet<GemState>();
		openTable.add(new GemState(nums, null));
		while (openTable.size() > 0) {
			GemState state = openTable.remove();
			if (state.isTarget()) {
				System.out.println("共移动了" + state.getDepth() + "步");
				return;
			}
			if (closeTable.add(state)) {
				for (GemState son : state.getSons()) {
					if (!closeTable.contains(son)) {
						openTable.add(son);
					}
				}
			}
		}
		System.out.println("该状态无解！");
	}
}

/**
 * 状态类
 */
class GemState {
	private static final int[] TARGET = { 1, 3, 5, 7, 0, 2, 6, 8, 4 };
	private int[] nums;
	private int depth;
	private int value;
	private GemState parent;

	public GemState(int[] nums, GemState parent) {
		this.nums = nums;
		this.parent = parent;
		this.depth = parent == null ? 0 : parent.getDepth() + 1;
		this.value = depth;
		for (int n = 1; n <= 8; n++) {
			int now = search(nums, n);
			int should = search(TARGET, n);
			value += Math.abs(now / 3 - should / 3);
			value += Math.abs(now % 3 - should % 3);
		}
	}

	public int getDepth() {
		return depth;
	}

	public int getValue() {
		return value;
	}

	public GemState getParent() {
		return parent;
	}

	public boolean isTarget() {
		return Arrays.equals(nums, TARGET);
	}

	/**
	 * @return 所有后继状态
	 */
	public List<GemState> getSons() {
		List<GemState> list = new ArrayList<GemState>();
		int p = search(nums, 0);
		if (p / 3 != 0)
			list.add(exchange(p, p - 3));
		if (p / 3 != 2)
			list.add(exchange(p, p + 3));
		if (p % 3 != 0)
			list.add(exchange(p, p - 1));
		if (p % 3 != 2)
			list.add(exchange(p, p + 1));
		return list;
	}

	private GemState exchange(int a, int b) {
		int[] copy = nums.clone();
		copy[a] = nums[b];
		copy[b] = nums[a];
		return new GemState(copy, this);
	}

	private static int search(int[] array, int n) {
		int i = 0;
		while (array[i] != n)
			i++;
		return i;
	}

	@Override
	public int hashCode() {
		return Arrays.hashCode(nums);
	}

	@Override
	public boolean equals(Object obj) {
		return obj instanceof GemState && Arrays.equals(nums, ((GemState) obj).nums);
	}
}
