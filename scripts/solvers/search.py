"""Searches of every kind, for the benchmarks: search.py GOAL KIND [TIE-BREAK]"""

from __future__ import annotations

import heapq
import itertools
import sys
from collections import deque
from typing import Any, Callable, Iterator

GOAL, KIND, TIE = [*sys.argv, "board"][1:4]
HOME = {tile: cell for cell, tile in enumerate(GOAL)}
APART = [[abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for b in range(9)] for a in range(9)]
LINES = [range(3 * n, 3 * n + 3) for n in range(3)] + [range(n, 9, 3) for n in range(3)]


def neighbours(board: str) -> Iterator[str]:
    blank = board.index("0")
    for cell in blank - 1, blank + 1, blank - 3, blank + 3:
        if 0 <= cell < 9 and APART[blank][cell] == 1:
            yield board.replace(board[cell], "_").replace("0", board[cell]).replace("_", "0")


def manhattan(board: str) -> int:
    return sum(APART[cell][HOME[tile]] for cell, tile in enumerate(board) if tile != "0")


def with_blank(board: str) -> int:
    return sum(APART[cell][HOME[tile]] for cell, tile in enumerate(board))


def misplaced(board: str) -> int:
    return sum(tile != "0" and tile != wanted for tile, wanted in zip(board, GOAL))


def conflict(board: str) -> int:
    total = manhattan(board)
    for line in LINES:
        homes = [HOME[board[c]] for c in line if board[c] != "0" and HOME[board[c]] in line]
        total += 2 * sum(a > b for a, b in zip(homes, homes[1:]))
    return total


class Node:
    """Compares f alone, and so leaves ties to the heap."""

    def __init__(self, f: int, board: str, g: int) -> None:
        self.f, self.board, self.g = f, board, g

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
        return Node(f, board, g) if TIE == "heap" else (f, ties[TIE](board, g), board, g)

    queue, closed = [entry(start, 0)], set()
    while True:
        best = heapq.heappop(queue)
        board, g = (best.board, best.g) if TIE == "heap" else best[2:]
        if board == GOAL:
            return int(g)
        if board not in closed:
            closed.add(board)
            for near in neighbours(board):
                if near not in closed:
                    heapq.heappush(queue, entry(near, g + 1))


def ida_star(start: str) -> int:
    def fits(board: str, before: str, moves: int) -> bool:
        h = manhattan(board)
        onward = (near for near in neighbours(board) if near != before)
        return h <= moves and (h == 0 or any(fits(near, board, moves - 1) for near in onward))

    return next(n for n in itertools.count(manhattan(start), 2) if fits(start, "", n))


def breadth_first(start: str, end: str) -> dict[str, int]:
    moves, queue = {start: 0}, deque([start])
    while queue and end not in moves:
        board = queue.popleft()
        for near in neighbours(board):
            if near not in moves:
                moves[near] = moves[board] + 1
                queue.append(near)
    return moves


def two_way(start: str) -> int:
    layer, other, seen, moves = {start}, {GOAL}, {start, GOAL}, 0
    while layer.isdisjoint(other):
        onward = {near for board in layer for near in neighbours(board)}
        layer, other, moves = other, onward - (seen - other), moves + 1
        seen |= onward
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
