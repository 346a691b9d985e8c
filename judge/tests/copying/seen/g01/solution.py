"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

import heapq

GOAL = "135702684"
EDGES = [(i, i + 1) for i in range(9) if i % 3 < 2] + [(i, i + 3) for i in range(6)]


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    return [board[:a] + board[b] + board[a + 1:b] + board[a] + board[b + 1:]
            for a, b in EDGES if "0" in (board[a], board[b])]


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    places = zip(map(board.find, "12345678"), map(GOAL.find, "12345678"))
    return sum(abs(p % 3 - q % 3) + abs(p // 3 - q // 3) for p, q in places)


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = {start: 0}
    waiting = []
    board, g = start, 0
    while board != GOAL:
        if g == best[board]:
            for nxt in neighbours(board):
                if nxt not in best or best[nxt] > g + 1:
                    best[nxt] = g + 1
                    heapq.heappush(waiting, (estimate(nxt) + g + 1, nxt, g + 1))
        board, g = heapq.heappop(waiting)[1:]
    return g


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
