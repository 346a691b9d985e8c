#!/usr/bin/env python3
"""Lab 2 - informed search. Solves every puzzle in a file (one per line)."""
from __future__ import annotations

import argparse
import heapq
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

from heuristics import HEURISTICS

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


@dataclass(order=True)
class Entry:
    f: int
    h: int
    board: tuple = field(compare=False)


def is_solvable(board: tuple) -> bool:
    return sum(a > b for a, b in combinations(filter(None, board), 2)) % 2 == 0


def neighbours(board: tuple):
    blank = board.index(0)
    for other in range(9):
        if abs(other // 3 - blank // 3) + abs(other % 3 - blank % 3) == 1:
            tiles = list(board)
            tiles[blank], tiles[other] = tiles[other], 0
            yield tuple(tiles)


def a_star(start: tuple, heuristic) -> tuple[int, int]:
    """Return (length of the optimal solution, visited states)."""
    g = {start: 0}
    frontier = [Entry(heuristic(start), heuristic(start), start)]
    visited = 0
    while frontier:
        entry = heapq.heappop(frontier)
        if entry.f - entry.h > g[entry.board]:
            continue  # stale
        visited += 1
        if entry.board == GOAL:
            return g[GOAL], visited
        cost = g[entry.board] + 1
        for nxt in neighbours(entry.board):
            if nxt not in g or cost < g[nxt]:
                g[nxt] = cost
                h = heuristic(nxt)
                heapq.heappush(frontier, Entry(cost + h, h, nxt))
    raise RuntimeError("search space exhausted")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="file with the puzzles")
    parser.add_argument("--heuristic", choices=HEURISTICS, default="manhattan")
    args = parser.parse_args()

    for number, line in enumerate(args.file.read_text().splitlines(), 1):
        if not line.strip():
            continue
        board = tuple(int(t) for t in line.split())
        if not is_solvable(board):
            print(f"Puzzle {number}: not solvable")
            continue
        length, visited = a_star(board, HEURISTICS[args.heuristic])
        print(f"Puzzle {number}: visited={visited} length={length}")


if __name__ == "__main__":
    main()
