"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq
from collections import defaultdict

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    blank = board.index("0")
    offsets = {-3, 3, -1, 1}
    if blank % 3 == 0:
        offsets.discard(-1)
    elif blank % 3 == 2:
        offsets.discard(1)
    boards = []
    for offset in sorted(offsets):
        if blank + offset in range(9):
            raw = bytearray(board, "ascii")
            raw[blank] = raw[blank + offset]
            raw[blank + offset] = ord("0")
            boards.append(raw.decode())
    return boards


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    distances = []
    for index, tile in enumerate(board):
        goal_row, goal_col = divmod(GOAL.index(tile), 3)
        row, col = divmod(index, 3)
        distances.append(abs(goal_row - row) + abs(goal_col - col))
    del distances[board.index("0")]  # the blank is not a tile
    return sum(distances)


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    g_score = defaultdict(lambda: float("inf"))
    f_score = {}
    g_score[start] = 0
    f_score[start] = estimate(start)
    open_set = [(f_score[start], start)]
    while open_set:
        f, current = heapq.heappop(open_set)
        if f != f_score[current]:
            continue
        if current == GOAL:
            return f
        tentative = g_score[current] + 1
        for neighbour in neighbours(current):
            if tentative < g_score[neighbour]:
                g_score[neighbour] = tentative
                f_score[neighbour] = tentative + estimate(neighbour)
                heapq.heappush(open_set, (f_score[neighbour], neighbour))
    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
