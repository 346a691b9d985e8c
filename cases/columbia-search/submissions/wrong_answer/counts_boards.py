"""Its cost counts the boards on the path, and not the moves."""

from __future__ import annotations

import heapq
import sys
from typing import Callable

GOAL = "012345678"
STEPS = {"Up": -3, "Down": 3, "Left": -1, "Right": 1}


def apart(a: int, b: int) -> int:
    return abs(a // 3 - b // 3) + abs(a % 3 - b % 3)


def successors(board: str) -> list[tuple[str, str]]:
    blank = board.index("0")
    cells = {word: blank + step for word, step in STEPS.items()}
    return [
        (word, board.replace(board[cell], "?").replace("0", board[cell]).replace("?", "0"))
        for word, cell in cells.items()
        if 0 <= cell < 9 and apart(blank, cell) == 1
    ]


def manhattan(board: str) -> int:
    return sum(apart(cell, GOAL.index(tile)) for cell, tile in enumerate(board) if tile != "0")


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


def main(method: str, tiles: str) -> None:
    priorities: dict[str, Callable[[str, int], int]] = {
        "bfs": lambda _, moves: moves,
        "dfs": lambda _, moves: -moves,
        "ast": lambda board, moves: moves + manhattan(board),
    }
    path = search(tiles.replace(",", ""), priorities[method], method == "ast") or []
    with open("output.txt", "w") as output:
        print(f"path_to_goal: {path}", file=output)
        print(f"cost_of_path: {len(path) + 1}", file=output)


if __name__ == "__main__":
    main(*sys.argv[1:])
