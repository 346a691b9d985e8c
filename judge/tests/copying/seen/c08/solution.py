"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq
import math
from collections import defaultdict

GOAL = "135702684"
DEBUG = False

# 预处理：任意两个格子之间的曼哈顿距离
DIS = [[abs(p // 3 - q // 3) + abs(p % 3 - q % 3) for q in range(9)] for p in range(9)]


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    kong = board.index("0")
    out = []
    for p in range(9):
        # 距离为1就是相邻
        if DIS[kong][p] == 1:
            cells = [*board]
            cells[kong] = board[p]
            cells[p] = "0"
            out += ["".join(cells)]
    return out


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    # 一开始用的不在位个数，太慢了
    # return sum(1 for a, b in zip(board, GOAL) if a != b and a != "0")
    return sum(DIS[p][GOAL.index(ch)] for p, ch in enumerate(board) if ch != "0")


def show_path(came_from, last):
    path = [last]
    while path[-1] in came_from:
        path.append(came_from[path[-1]])
    for no, b in enumerate(reversed(path)):
        print(f"第{no}步")
        print(b[0:3], b[3:6], b[6:9], sep="\n")


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    g_score = defaultdict(lambda: math.inf)
    g_score[start] = 0
    came_from = {}
    closed = set()
    open_heap = [(estimate(start), start)]
    while open_heap:
        _, current = heapq.heappop(open_heap)
        if current in closed:
            continue
        closed.add(current)
        if current == GOAL:
            if DEBUG:
                show_path(came_from, current)
                print("扩展结点数", len(closed))
            return g_score[current]
        tentative = g_score[current] + 1
        for nb in neighbours(current):
            if tentative >= g_score[nb]:
                continue
            came_from[nb] = current
            g_score[nb] = tentative
            heapq.heappush(open_heap, (tentative + estimate(nb), nb))
    raise ValueError("无解")


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
