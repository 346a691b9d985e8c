"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

from heapq import heappop, heappush
from itertools import combinations

GOAL = "135702684"
SIZE = 3
ROW_OF = {tile: i // SIZE for i, tile in enumerate(GOAL)}
COL_OF = {tile: i % SIZE for i, tile in enumerate(GOAL)}


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    gap = board.index("0")
    r, c = divmod(gap, SIZE)
    targets = [r * SIZE + cc for cc in (c - 1, c + 1) if cc in range(SIZE)]
    targets += [rr * SIZE + c for rr in (r - 1, r + 1) if rr in range(SIZE)]
    result = []
    for t in targets:
        chars = [*board]
        chars[gap], chars[t] = chars[t], chars[gap]
        result.append("".join(chars))
    return result


def _line_penalty(order):
    """Two extra moves for each tile that has to leave its line (linear conflict)."""
    clashes = sum(a > b for a, b in combinations(order, 2))
    if clashes == 0:
        return 0
    # all three reversed: two must step aside, otherwise one is enough
    return 4 if clashes == 3 else 2


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    total = 0
    for k in range(SIZE):
        row = board[k * SIZE:(k + 1) * SIZE].replace("0", "")
        col = board[k::SIZE].replace("0", "")
        total += sum(abs(ROW_OF[t] - k) for t in row)
        total += sum(abs(COL_OF[t] - k) for t in col)
        total += _line_penalty([COL_OF[t] for t in row if ROW_OF[t] == k])
        total += _line_penalty([ROW_OF[t] for t in col if COL_OF[t] == k])
    return total


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    h0 = estimate(start)
    open_heap = [(h0, h0, start)]
    best = {start: 0}
    while open_heap:
        f, h, board = heappop(open_heap)
        g = f - h
        if g > best[board]:
            continue
        if board == GOAL:
            return g
        g += 1
        for succ in neighbours(board):
            if succ in best and best[succ] <= g:
                continue
            best[succ] = g
            h = estimate(succ)
            heappush(open_heap, (g + h, h, succ))
    raise ValueError(f"{start} cannot reach the goal")


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
