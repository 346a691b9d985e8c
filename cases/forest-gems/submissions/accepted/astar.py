"""A* with the Manhattan distance, as the statement describes it."""

import heapq
from typing import Iterator

GOAL = "135702684"
HOME = {tile: divmod(cell, 3) for cell, tile in enumerate(GOAL)}


def neighbours(board: str) -> Iterator[str]:
    row, column = divmod(board.index("0"), 3)
    for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if 0 <= r < 3 and 0 <= c < 3:
            tile = board[3 * r + c]
            yield board.translate(str.maketrans(tile + "0", "0" + tile))


def manhattan(board: str) -> int:
    return sum(
        abs(cell // 3 - HOME[tile][0]) + abs(cell % 3 - HOME[tile][1])
        for cell, tile in enumerate(board)
        if tile != "0"
    )


def fewest_moves(start: str) -> int:
    best = {start: 0}
    queue = [(manhattan(start), 0, start)]
    while True:
        _, g, board = heapq.heappop(queue)
        if g > best[board]:
            continue
        if board == GOAL:
            return g
        for near in neighbours(board):
            if near not in best or g + 1 < best[near]:
                best[near] = g + 1
                heapq.heappush(queue, (g + 1 + manhattan(near), g + 1, near))


print(fewest_moves(input()))
