"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq

GOAL = "135702684"

# 每个数字在目标中的(行,列)
POS = {}
for idx, ch in enumerate(GOAL):
    POS[ch] = (idx // 3, idx % 3)


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    p = board.index("0")
    out = []
    for d in (-3, 3, -1, 1):
        q = p + d
        if q < 0 or q > 8:
            continue
        if abs(d) == 1 and q // 3 != p // 3:  # 左右移动不能换行
            continue
        lo, hi = min(p, q), max(p, q)
        out.append(board[:lo] + board[hi] + board[lo + 1:hi] + board[lo] + board[hi + 1:])
    return out


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    dist = 0
    for idx, ch in enumerate(board):
        if ch == "0":
            continue
        x, y = POS[ch]
        dist += abs(idx // 3 - x) + abs(idx % 3 - y)
    return dist


def print_path(pre, state):
    """调试用，打印路径"""
    path = []
    while state is not None:
        path.append(state)
        state = pre[state]
    for k, b in enumerate(reversed(path)):
        print("第%d步" % k)
        print(b[:3], b[3:6], b[6:], sep="\n")


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = {start: 0}
    pre = {start: None}
    heap = []
    heapq.heappush(heap, (estimate(start), 0, start))
    while heap:
        f, g, state = heapq.heappop(heap)
        if g > best[state]:  # 过时的记录
            continue
        if state == GOAL:
            # print_path(pre, state)
            return g
        for new_state in neighbours(state):
            new_g = g + 1
            if new_state not in best or new_g < best[new_state]:  # 更新步骤
                best[new_state] = new_g
                pre[new_state] = state
                new_f = new_g + estimate(new_state)
                heapq.heappush(heap, (new_f, new_g, new_state))
    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
