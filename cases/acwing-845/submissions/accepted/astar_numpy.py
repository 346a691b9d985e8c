"""A* with the Manhattan distance looked up in a numpy table, after a parity test."""

import heapq
from itertools import combinations

import numpy as np

CELLS = np.arange(9)
APART = abs(CELLS[:, None] // 3 - CELLS // 3) + abs(CELLS[:, None] % 3 - CELLS % 3)
ADJACENT = [np.flatnonzero(row == 1).tolist() for row in APART]
# Tile t belongs in cell t - 1, and the blank, 0, costs nothing.
COST = np.vstack([np.zeros(9, dtype=int), APART[:8]])
GOAL = [1, 2, 3, 4, 5, 6, 7, 8, 0]


def fewest_moves(start: list) -> int:
    if sum(a > b > 0 for a, b in combinations(start, 2)) % 2:
        return -1
    best = {bytes(start): 0}
    heap = [(0, 0, start)]
    while heap[0][2] != GOAL:
        _, g, tiles = heapq.heappop(heap)
        blank = tiles.index(0)
        for cell in ADJACENT[blank]:
            moved = tiles.copy()
            moved[blank], moved[cell] = moved[cell], 0
            if g + 1 < best.get(bytes(moved), 99):
                best[bytes(moved)] = g + 1
                heapq.heappush(heap, (g + 1 + int(COST[moved, CELLS].sum()), g + 1, moved))
    return heap[0][1]


print(fewest_moves([int(word) for word in input().replace("x", "0").split()]))
