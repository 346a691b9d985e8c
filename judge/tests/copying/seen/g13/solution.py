"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

import heapq

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    hole = board.index("0")
    near = [hole - 3] * (hole > 2) + [hole + 3] * (hole < 6)
    near += [hole - 1] * (hole % 3 > 0) + [hole + 1] * (hole % 3 < 2)
    filled = [board.replace("0", board[k]) for k in near]
    return [s[:k] + "0" + s[k + 1:] for s, k in zip(filled, near)]


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    h = 0
    for want in (0, 1, 2, 3, 5, 6, 7, 8):
        row, col = divmod(board.index(GOAL[want]), 3)
        h += abs(row - want // 3) + abs(col - want % 3)
    return h


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = dict([(start, 0)])
    queue = [((estimate(start), 0), start)]
    while queue:
        (f, g), board = heapq.heappop(queue)
        if board == GOAL:
            return f
        if g > best[board]:
            continue
        better = {b: g + 1 for b in neighbours(board) if g + 1 < best.get(b, g + 2)}
        best.update(better)
        for b, cost in better.items():
            heapq.heappush(queue, ((cost + estimate(b), cost), b))


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
