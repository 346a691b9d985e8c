"""Solve the Forest Gems puzzle optimally (A*, Manhattan + linear conflict)."""
from __future__ import annotations

import heapq
import sys
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Iterator

SIZE = 3
BLANK = "0"
SOLVED = "135702684"

ROWS = [slice(r * SIZE, (r + 1) * SIZE) for r in range(SIZE)]
COLUMNS = [slice(c, None, SIZE) for c in range(SIZE)]


@dataclass(order=True)
class Entry:
    priority: int
    remaining: int
    cost: int = field(compare=False)
    layout: str = field(compare=False)


def longest_increasing(values: list[int]) -> int:
    lengths: list[int] = []
    for value in values:
        lengths.append(1 + max((n for n, v in zip(lengths, values) if v < value), default=0))
    return max(lengths, default=0)


@lru_cache(maxsize=None)
def line_penalty(actual: str, wanted: str) -> int:
    """Two extra moves for every tile that has to step out of its own line."""
    order = [wanted.index(t) for t in actual if t != BLANK and t in wanted]
    return 2 * (len(order) - longest_increasing(order))


@lru_cache(maxsize=None)
def tile_distance(tile: str, cell: int) -> int:
    if tile == BLANK:
        return 0
    here, there = divmod(cell, SIZE), divmod(SOLVED.index(tile), SIZE)
    return sum(abs(a - b) for a, b in zip(here, there))


def heuristic(layout: str) -> int:
    manhattan = sum(map(tile_distance, layout, range(SIZE * SIZE)))
    conflicts = sum(line_penalty(layout[line], SOLVED[line]) for line in ROWS + COLUMNS)
    return manhattan + conflicts


def slides(layout: str) -> Iterator[str]:
    for line in ROWS + COLUMNS:
        tiles = layout[line]
        for pair in zip(tiles, tiles[1:]):
            if BLANK in pair:
                a, b = pair
                yield layout.translate(str.maketrans(a + b, b + a))


def solve(layout: str) -> int:
    cheapest: dict[str, int] = {}
    fringe: list[Entry] = []

    def relax(candidate: str, cost: int) -> None:
        if cost < cheapest.get(candidate, sys.maxsize):
            cheapest[candidate] = cost
            h = heuristic(candidate)
            heapq.heappush(fringe, Entry(cost + h, h, cost, candidate))

    relax(layout, 0)
    while fringe:
        entry = heapq.heappop(fringe)
        if entry.layout == SOLVED:
            return entry.cost
        if entry.cost == cheapest[entry.layout]:
            for candidate in slides(entry.layout):
                relax(candidate, entry.cost + 1)
    raise ValueError(f"{layout} cannot be solved")


if __name__ == "__main__":
    print(solve(sys.stdin.readline().strip()))
