"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

from collections import defaultdict
from heapq import heappop, heappush
from math import inf

GOAL = "135702684"

# which squares touch which
# 0 1 2
# 3 4 5
# 6 7 8
TOUCHING = {
    0: (1, 3),
    1: (0, 2, 4),
    2: (1, 5),
    3: (0, 4, 6),
    4: (1, 3, 5, 7),
    5: (2, 4, 8),
    6: (3, 7),
    7: (4, 6, 8),
    8: (5, 7),
}


def slide(board, source, gap):
    tiles = [*board]
    tiles[gap], tiles[source] = tiles[source], tiles[gap]
    return "".join(tiles)


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    gap = board.index("0")
    return [slide(board, source, gap) for source in TOUCHING[gap]]


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    rows = cols = 0
    for tile in "12345678":
        r1, c1 = divmod(board.index(tile), 3)
        r2, c2 = divmod(GOAL.index(tile), 3)
        rows += abs(r1 - r2)
        cols += abs(c1 - c2)
    return rows + cols


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    g_score = defaultdict(lambda: inf)
    g_score[start] = 0
    open_set = [(estimate(start), start)]

    while open_set:
        f_score, current = heappop(open_set)
        if current == GOAL:
            return f_score  # h is 0 here
        if f_score > g_score[current] + estimate(current):
            continue
        tentative = g_score[current] + 1
        for other in neighbours(current):
            if tentative < g_score[other]:
                g_score[other] = tentative
                heappush(open_set, (tentative + estimate(other), other))

    raise ValueError("no solution")


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
