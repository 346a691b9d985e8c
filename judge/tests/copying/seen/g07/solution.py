"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

from heapq import heappop, heappush

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    n = board.find("0")
    ways = {n - 3, n - 1, n + 1, n + 3} & set(range(9))
    if n in (2, 5): ways.remove(n + 1)
    if n in (3, 6): ways.remove(n - 1)
    return [board.translate({48: board[w], ord(board[w]): "0"}) for w in ways]


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    d = 0
    for now, want in zip(board, GOAL):
        if now != want:
            a, b = board.find(now), GOAL.find(now)
            d += abs(a // 3 - b // 3) + abs(a % 3 - b % 3)
    return d


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = {}
    todo = [(0, 0, start)]
    while True:
        f, g, board = heappop(todo)
        if board == GOAL:
            return g
        if board not in best or g < best[board]:
            best[board] = g
            for x in neighbours(board):
                heappush(todo, (g + 1 + estimate(x), g + 1, x))


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
