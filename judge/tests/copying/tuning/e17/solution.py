"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

from functools import lru_cache
from heapq import heappop, heappush

GOAL = "135702684"

ADJ = {0: "13", 1: "024", 2: "15", 3: "046", 4: "1357", 5: "248", 6: "37", 7: "468", 8: "57"}
LINES = [slice(0, 3), slice(3, 6), slice(6, 9), slice(0, 9, 3), slice(1, 9, 3), slice(2, 9, 3)]


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    gems = [board[int(k)] for k in ADJ[board.index("0")]]
    return [board.translate(str.maketrans("0" + gem, gem + "0")) for gem in gems]


@lru_cache(maxsize=None)
def conflict(have: str, want: str) -> int:
    # 线性冲突：同一行(列)里顺序反了的数字，至少有一个要先让出去再回来，多 2 步
    # 要让出去的个数 = 总数 - 最长上升子序列
    order = [want.index(c) for c in have if c != "0" and c in want]
    if len(order) < 2:
        return 0
    lis = [1] * len(order)
    for i in range(1, len(order)):
        for j in range(i):
            if order[j] < order[i]:
                lis[i] = max(lis[i], lis[j] + 1)
    return 2 * (len(order) - max(lis))


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    base = 0
    for k, gem in enumerate(GOAL):
        if gem != "0":
            r0, c0 = divmod(k, 3)
            r1, c1 = divmod(board.index(gem), 3)
            base += abs(r1 - r0) + abs(c1 - c0)
    return base + sum(conflict(board[line], GOAL[line]) for line in LINES)


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = {start: 0}
    heap = [(estimate(start), 0, start)]  # g 存负数，f 相同时先走深的
    while heap:
        _, neg, board = heappop(heap)
        if board == GOAL:
            return -neg
        if -neg > best[board]:
            continue
        ng = 1 - neg
        for nb in neighbours(board):
            if best.get(nb, ng + 1) > ng:
                best[nb] = ng
                heappush(heap, (ng + estimate(nb), -ng, nb))
    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
