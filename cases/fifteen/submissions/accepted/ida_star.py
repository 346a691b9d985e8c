"""IDA* with Manhattan distance, corrected for the one tile that moves."""

from __future__ import annotations

STEPS = {"u": -4, "d": 4, "l": -1, "r": 1}


def apart(a: int, b: int) -> int:
    return abs(a // 4 - b // 4) + abs(a % 4 - b % 4)


def moves_from(cell: int) -> list[tuple[str, int]]:
    targets = [(letter, cell + step) for letter, step in STEPS.items()]
    return [(letter, to) for letter, to in targets if 0 <= to < 16 and apart(cell, to) == 1]


MOVES = [moves_from(cell) for cell in range(16)]
DISTANCE = [[apart(cell, tile - 1) if tile else 0 for cell in range(16)] for tile in range(16)]


def search(board: list[int], blank: int, previous: int, h: int, moves_left: int) -> str | None:
    if h == 0:
        return ""
    for letter, cell in MOVES[blank]:
        tile = board[cell]
        next_h = h - DISTANCE[tile][cell] + DISTANCE[tile][blank]
        if cell == previous or next_h >= moves_left:
            continue
        board[blank], board[cell] = tile, 0
        rest = search(board, cell, blank, next_h, moves_left - 1)
        board[blank], board[cell] = 0, tile
        if rest is not None:
            return letter + rest
    return None


def shortest_path(board: list[int]) -> str:
    h = bound = sum(DISTANCE[tile][cell] for cell, tile in enumerate(board))
    while True:
        path = search(board, board.index(0), -1, h, bound)
        if path is not None:
            return path
        bound += 2


print(shortest_path([int(word) for word in input().split()]))
