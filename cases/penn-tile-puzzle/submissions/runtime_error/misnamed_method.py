"""A* with the Manhattan distance, for a board of any size."""

import heapq

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class TilePuzzle:
    def __init__(self, board: list[list[int]]) -> None:
        self.rows, self.columns = len(board), len(board[0])
        self.start = tuple(tile for row in board for tile in row)

    def manhattan(self, board: tuple[int, ...]) -> int:
        width = self.columns
        return sum(
            abs(cell // width - (tile - 1) // width) + abs(cell % width - (tile - 1) % width)
            for cell, tile in enumerate(board)
            if tile
        )

    def find_solution_astar(self) -> list[str]:
        best = {self.start: 0}
        frontier: list[tuple[int, tuple[int, ...], list[str]]] = [(0, self.start, [])]
        while True:
            _, board, path = heapq.heappop(frontier)
            if self.manhattan(board) == 0:
                return path
            blank, moves = board.index(0), len(path) + 1
            for word, (down, across) in STEPS.items():
                row, column = blank // self.columns + down, blank % self.columns + across
                if 0 <= row < self.rows and 0 <= column < self.columns:
                    moved = board[row * self.columns + column]
                    near = tuple(0 if tile == moved else tile or moved for tile in board)
                    if near not in best or moves < best[near]:
                        best[near] = moves
                        entry = moves + self.manhattan(near), near, [*path, word]
                        heapq.heappush(frontier, entry)
