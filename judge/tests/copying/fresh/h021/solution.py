"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
from collections import namedtuple
from heapq import heappop, heappush

GOAL = "135702684"
SIDE = 3
Item = namedtuple("Item", "f g board via")


def _edges():
    for cell in range(SIDE * SIDE):
        if (cell + 1) % SIDE:
            yield cell, cell + 1
        if cell + SIDE < SIDE * SIDE:
            yield cell, cell + SIDE


EDGES = list(_edges())


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    return [
        f"{board[:a]}{board[b]}{board[a + 1:b]}{board[a]}{board[b + 1:]}"
        for a, b in EDGES
        if "0" in (board[a], board[b])
    ]


def _gap(a, b):
    (ra, ca), (rb, cb) = divmod(a, SIDE), divmod(b, SIDE)
    return abs(ra - rb) + abs(ca - cb)


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    return sum(_gap(board.index(t), GOAL.index(t)) for t in set(GOAL) - {"0"})


def route(came_from):
    steps = [GOAL]
    while came_from[steps[-1]]:
        steps.append(came_from[steps[-1]])
    return steps[::-1]


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    came_from = {}
    todo = [Item(estimate(start), 0, start, "")]
    while GOAL not in came_from:
        top = heappop(todo)
        if top.board in came_from:
            continue
        came_from[top.board] = top.via
        for n in neighbours(top.board):
            if n != top.via:
                heappush(todo, Item(top.g + estimate(n) + 1, top.g + 1, n, top.board))
    # print(" -> ".join(route(came_from)))
    return len(route(came_from)) - 1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
