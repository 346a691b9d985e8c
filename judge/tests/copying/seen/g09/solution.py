"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

import heapq
from itertools import product

GOAL = "135702684"
SQUARES = list(product(range(3), repeat=2))


class Agenda:
    """Heap with replaceable entries, after the notes in the heapq docs."""

    REMOVED = ""

    def __init__(self):
        self.heap = []
        self.finder = {}
        self.added = 0

    def schedule(self, board, priority):
        if board in self.finder:
            self.finder[board][-1] = Agenda.REMOVED
        self.added += 1
        self.finder[board] = [priority, -self.added, board]
        heapq.heappush(self.heap, self.finder[board])

    def __iter__(self):
        return self

    def __next__(self):
        while self.heap:
            board = heapq.heappop(self.heap)[-1]
            if board != Agenda.REMOVED:
                del self.finder[board]
                return board
        raise StopIteration


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    y, x = SQUARES[board.index("0")]
    possible = []
    for square in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
        layout = dict(zip(SQUARES, board))
        try:
            layout[y, x] = layout[square]
        except KeyError:
            continue  # outside
        layout[square] = "0"
        possible.append("".join(layout.values()))
    return possible


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    # sorting by digit lines the two boards up; [1:] drops the blank
    have = sorted(zip(board, SQUARES))[1:]
    need = sorted(zip(GOAL, SQUARES))[1:]
    left = 0
    for (_, (y1, x1)), (_, (y2, x2)) in zip(have, need):
        left += abs(y2 - y1) + abs(x2 - x1)
    return left


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    routes = {start: ()}
    agenda = Agenda()
    agenda.schedule(start, 0)
    for board in agenda:
        if board == GOAL:
            break
        via = routes[board] + (board,)
        for following in neighbours(board):
            if following not in routes or len(via) < len(routes[following]):
                routes[following] = via
                agenda.schedule(following, len(via) + estimate(following))
    # print(*routes[GOAL], sep=" -> ")
    return len(routes[GOAL])


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
