"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq
from functools import lru_cache

GOAL = "135702684"
LINES = [slice(0, 3), slice(3, 6), slice(6, 9), slice(0, 9, 3), slice(1, 9, 3), slice(2, 9, 3)]


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    result = []
    for ln in LINES:
        part = board[ln]
        for k in (0, 1):
            if "0" in part[k:k + 2]:
                cells = list(board)
                cells[ln] = part[:k] + part[k + 1] + part[k] + part[k + 2:]
                result.append("".join(cells))
    return result


@lru_cache(maxsize=None)
def conflict(have, want):
    """Tiles that must leave this line to let others pass."""
    order = [want.index(t) for t in have if t != "0" and t in want]
    if order == sorted(order):
        return 0
    return 2 if order == [2, 1, 0] else 1


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    base = 0
    for want, tile in enumerate(GOAL):
        if tile == "0":
            continue
        at = board.index(tile)
        base += abs(want % 3 - at % 3) + abs(want // 3 - at // 3)
    return base + 2 * sum(conflict(board[ln], GOAL[ln]) for ln in LINES)


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = {}
    heap = []

    def offer(board, g):
        if board not in best or best[board] > g:
            best[board] = g
            heapq.heappush(heap, (g + estimate(board), -g, board))

    offer(start, 0)
    while heap[0][2] != GOAL:
        _, neg, board = heapq.heappop(heap)
        if -neg == best[board]:
            for b in neighbours(board):
                offer(b, 1 - neg)
    return best[GOAL]


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
