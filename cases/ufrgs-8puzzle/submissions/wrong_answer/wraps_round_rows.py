"""Its blank steps from a row's end to the start of the next."""

from __future__ import annotations

import heapq
from typing import Callable

GOAL = "12345678_"
STEPS = {"acima": -3, "abaixo": 3, "esquerda": -1, "direita": 1}


def apart(a: int, b: int) -> int:
    return abs(a // 3 - b // 3) + abs(a % 3 - b % 3)


def successors(board: str) -> list[tuple[str, str]]:
    blank = board.index("_")
    cells = {word: blank + step for word, step in STEPS.items()}
    return [
        (word, board.replace(board[cell], "?").replace("_", board[cell]).replace("?", "_"))
        for word, cell in cells.items()
        if 0 <= cell < 9
    ]


def manhattan(board: str) -> int:
    return sum(apart(cell, GOAL.index(tile)) for cell, tile in enumerate(board) if tile != "_")


def search(start: str, priority: Callable[[str, int], int], reopens: bool) -> list[str] | None:
    """Expands the open board that `priority` puts lowest, given the board and its moves so far."""
    routes = {start: (0, "", "")}
    frontier = [(0, start)]
    while frontier:
        _, board = heapq.heappop(frontier)
        if board == GOAL:
            path = []
            while board != start:
                _, word, board = routes[board]
                path.append(word)
            return path[::-1]
        moves = routes[board][0] + 1
        for word, near in successors(board):
            if near not in routes or reopens and moves < routes[near][0]:
                routes[near] = moves, word, board
                heapq.heappush(frontier, (priority(near, moves), near))
    return None


def sucessor(estado: str) -> list[tuple[str, str]]:
    return successors(estado)


def hamming(board: str) -> int:
    return sum(tile not in ("_", wanted) for tile, wanted in zip(board, GOAL))


def bfs(estado: str) -> list[str] | None:
    return search(estado, lambda _, moves: moves, False)


def dfs(estado: str) -> list[str] | None:
    return search(estado, lambda _, moves: -moves, False)


def astar_hamming(estado: str) -> list[str] | None:
    return search(estado, lambda board, moves: moves + hamming(board), True)


def astar_manhattan(estado: str) -> list[str] | None:
    tiles = estado.replace("_", "")
    if sum(a > b for at, a in enumerate(tiles) for b in tiles[at:]) % 2:
        return None
    return search(estado, lambda board, moves: moves + manhattan(board), True)
