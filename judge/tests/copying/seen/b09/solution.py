"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

import sys
from functools import lru_cache
from heapq import heappop, heappush

GOAL = "135702684"
DEBUG = False

ROWS = [GOAL[0:3], GOAL[3:6], GOAL[6:9]]
COLS = [GOAL[0::3], GOAL[1::3], GOAL[2::3]]


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    r, c = divmod(board.index("0"), 3)
    out = []
    for rr, cc in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
        if rr in range(3) and cc in range(3):
            tiles = [*board]
            tiles[3 * r + c] = board[3 * rr + cc]
            tiles[3 * rr + cc] = "0"
            out.append("".join(tiles))
    return out


@lru_cache(maxsize=None)
def conflict(line: str, want: str) -> int:
    """线性冲突：这一行（列）里至少要有几个数字让路 = 个数 - 最长上升子序列。"""
    order = [want.index(t) for t in line if t != "0" and t in want]
    lis = [1] * len(order)
    for i in range(len(order)):
        for j in range(i):
            if order[j] < order[i]:
                lis[i] = max(lis[i], lis[j] + 1)
    return len(order) - max(lis, default=0)


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    base = 0
    for there, tile in enumerate(GOAL):
        if tile != "0":
            here = board.index(tile)
            base += abs(here % 3 - there % 3) + abs(here // 3 - there // 3)
    extra = 0
    for k in range(3):
        extra += conflict(board[3 * k:3 * k + 3], ROWS[k])
        extra += conflict(board[k::3], COLS[k])
    return base + 2 * extra  # 每让一次路多走两步


def show_route(prev, board):
    if prev[board] is not None:
        show_route(prev, prev[board])
    print(board[:3], board[3:6], board[6:], "", sep="\n", file=sys.stderr)


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = {start: 0}
    prev = {start: None}
    h0 = estimate(start)
    frontier = [(h0, h0, start)]  # f 相同时 h 小的优先
    expanded = 0
    while frontier:
        f, h, board = heappop(frontier)
        g = f - h
        if g > best[board]:
            continue
        if h == 0:
            if DEBUG:
                show_route(prev, board)
                print("扩展结点数:", expanded, file=sys.stderr)
            return g
        expanded += 1
        for succ in neighbours(board):
            if succ in best and best[succ] <= g + 1:
                continue
            best[succ], prev[succ] = g + 1, board
            h = estimate(succ)
            heappush(frontier, (g + 1 + h, h, succ))
    raise ValueError("到不了目标")


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
