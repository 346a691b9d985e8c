from __future__ import annotations

import heapq
import sys
from dataclasses import dataclass, field
from enum import Enum


class Move(Enum):
    NORTH = (-1, 0)
    EAST = (0, 1)
    SOUTH = (1, 0)
    WEST = (0, -1)


@dataclass(frozen=True)
class Board:
    cells: str

    def position(self, tile: str) -> tuple[int, int]:
        return divmod(self.cells.index(tile), 3)

    def apply(self, move: Move) -> Board | None:
        r, c = (p + d for p, d in zip(self.position("0"), move.value))
        if r not in range(3) or c not in range(3):
            return None
        tile = self.cells[3 * r + c]
        table = {tile: "0", "0": tile}
        return Board("".join(table.get(x, x) for x in self.cells))

    def distance_to(self, other: Board) -> int:
        return sum(abs(a - b) for t in "12345678"
                   for a, b in zip(self.position(t), other.position(t)))


@dataclass(order=True)
class Entry:
    priority: int
    depth: int = field(compare=False)
    board: Board = field(compare=False)


def solve(start: Board, goal: Board) -> int | None:
    """Length of a shortest solution, or None."""
    heap = [Entry(start.distance_to(goal), 0, start)]
    settled: set[Board] = set()
    while heap:
        e = heapq.heappop(heap)
        if e.board in settled:
            continue
        if e.board == goal:
            return e.depth
        settled.add(e.board)
        for b in filter(None, map(e.board.apply, Move)):
            if b not in settled:
                heapq.heappush(heap, Entry(e.depth + 1 + b.distance_to(goal), e.depth + 1, b))
    return None


if __name__ == "__main__":
    print(solve(Board(sys.stdin.readline().strip()), Board("135702684")))
