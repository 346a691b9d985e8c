"""Searches of every kind, for the benchmarks: search.py GOAL KIND [TIE-BREAK]"""

from __future__ import annotations

import heapq
import itertools
import sys
from collections import deque
from typing import Any, Callable, Iterator

# The last item is the tie-break where none is given.
ARGUMENTS = [*sys.argv, "board"]
GOAL, KIND, TIE = ARGUMENTS[1:4]
HOME = {tile: cell for cell, tile in enumerate(GOAL)}
# The rows and columns between any two cells.
APART = [[abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for b in range(9)] for a in range(9)]
ROWS = [range(3 * row, 3 * row + 3) for row in range(3)]
COLUMNS = [range(column, 9, 3) for column in range(3)]
LINES = ROWS + COLUMNS


def neighbours(board: str) -> Iterator[str]:
    blank = board.index("0")
    for cell in blank - 1, blank + 1, blank - 3, blank + 3:
        if 0 <= cell < 9 and APART[blank][cell] == 1:
            tile = board[cell]
            yield board.replace(tile, "_").replace("0", tile).replace("_", "0")


def manhattan(board: str) -> int:
    return sum(APART[cell][HOME[tile]] for cell, tile in enumerate(board) if tile != "0")


def with_blank(board: str) -> int:
    """Counts the blank too, and so can overestimate. This is the fault that a hunt must find."""
    return sum(APART[cell][HOME[tile]] for cell, tile in enumerate(board))


def misplaced(board: str) -> int:
    return sum(tile != "0" and tile != wanted for tile, wanted in zip(board, GOAL))


def conflict(board: str) -> int:
    total = manhattan(board)
    for line in LINES:
        homes = []
        for cell in line:
            tile = board[cell]
            if tile != "0" and HOME[tile] in line:
                homes.append(HOME[tile])
        total += 2 * sum(a > b for a, b in zip(homes, homes[1:]))
    return total


class Node:
    """Compares f alone, and so leaves ties to the heap."""

    def __init__(self, f: int, board: str, g: int) -> None:
        self.f = f
        self.board = board
        self.g = g

    def __lt__(self, other: Node) -> bool:
        return self.f < other.f


def a_star(start: str, h: Callable[[str], int]) -> int:
    age = itertools.count()
    ties: dict[str, Callable[[str, int], Any]] = {
        "board": lambda board, g: board,
        "oldest": lambda board, g: next(age),
        "newest": lambda board, g: -next(age),
        "larger-g": lambda board, g: (-g, board),
        "smaller-g": lambda board, g: (g, board),
    }

    def entry(board: str, g: int) -> Any:
        f = g + h(board)
        if TIE == "heap":
            return Node(f, board, g)
        return (f, ties[TIE](board, g), board, g)

    queue = [entry(start, 0)]
    closed = set()
    while True:
        best = heapq.heappop(queue)
        if TIE == "heap":
            board = best.board
            g = best.g
        else:
            _f, _tie, board, g = best
        if board == GOAL:
            return int(g)
        if board not in closed:
            closed.add(board)
            for near in neighbours(board):
                if near not in closed:
                    heapq.heappush(queue, entry(near, g + 1))


def fits(board: str, before: str, moves: int) -> bool:
    """Says whether the goal is within `moves` of `board`, without going back to `before`."""
    h = manhattan(board)
    if h > moves:
        return False
    if h == 0:
        return True
    return any(near != before and fits(near, board, moves - 1) for near in neighbours(board))


def ida_star(start: str) -> int:
    moves = manhattan(start)
    while not fits(start, "", moves):
        moves += 2
    return moves


def breadth_first(start: str, end: str) -> dict[str, int]:
    """Gives the moves to each board that is found before `end`, or to all if `end` is no board."""
    moves = {start: 0}
    queue = deque([start])
    while queue and end not in moves:
        board = queue.popleft()
        for near in neighbours(board):
            if near not in moves:
                moves[near] = moves[board] + 1
                queue.append(near)
    return moves


def two_way(start: str) -> int:
    """Grows a layer from each end in turn, until the two meet."""
    layer = {start}
    other = {GOAL}
    seen = {start, GOAL}
    moves = 0
    while layer.isdisjoint(other):
        onward = {near for board in layer for near in neighbours(board)}
        # A board of the other end's layer is kept although it has been seen, since they meet there.
        next_layer = onward - (seen - other)
        seen |= onward
        layer = other
        other = next_layer
        moves += 1
    return moves


SEARCHES: dict[str, Callable[[str], int]] = {
    "manhattan": lambda start: a_star(start, manhattan),
    "misplaced": lambda start: a_star(start, misplaced),
    "conflict": lambda start: a_star(start, conflict),
    "blank": lambda start: a_star(start, with_blank),
    "dijkstra": lambda start: a_star(start, lambda _: 0),
    "ida": ida_star,
    "bfs": lambda start: breadth_first(start, GOAL)[GOAL],
    "two-way": two_way,
    "table": lambda start: breadth_first(GOAL, "")[start],
}
print(SEARCHES[KIND](input()))
