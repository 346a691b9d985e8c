"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq
import itertools
import math

GOAL = "135702684"
WHERE = {tile: divmod(i, 3) for i, tile in enumerate(GOAL)}


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    br, bc = divmod(board.index("0"), 3)
    movable = [t for i, t in enumerate(board) if abs(i // 3 - br) + abs(i % 3 - bc) == 1]
    return [board.translate(str.maketrans("0" + t, t + "0")) for t in movable]


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    cells = itertools.product(range(3), repeat=2)
    return sum(
        abs(r - WHERE[t][0]) + abs(c - WHERE[t][1])
        for (r, c), t in zip(cells, board)
        if t != "0"
    )


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    ticket = itertools.count()  # FIFO among equal priorities
    frontier = [(estimate(start), next(ticket), start, 0)]
    best = {start: 0}
    while frontier:
        *_, board, cost = heapq.heappop(frontier)
        if board == GOAL:
            return cost
        if cost == best[board]:
            cost += 1
            for child in neighbours(board):
                if cost < best.get(child, math.inf):
                    best[child] = cost
                    heapq.heappush(frontier, (cost + estimate(child), next(ticket), child, cost))
    raise ValueError("unsolvable board")


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
