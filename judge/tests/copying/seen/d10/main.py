# main.py
# Reads a board and solves it with A*

import heapq
from puzzle import Puzzle

SHOW_STEPS = False


class Frontier:
    """Priority queue. The counter stops heapq comparing two Puzzles."""

    def __init__(self):
        self.items = []
        self.counter = 0

    def add(self, item, priority):
        self.counter += 1
        heapq.heappush(self.items, (priority, self.counter, item))

    def remove(self):
        return heapq.heappop(self.items)[-1]

    def is_empty(self):
        return len(self.items) == 0


def build_path(came_from, puzzle):
    """Walk backwards to the start and return the list of moves."""
    path = []
    while puzzle in came_from:
        puzzle, move = came_from[puzzle]
        path.insert(0, move)
    return path


def search(first):
    """Return the shortest list of moves."""
    frontier = Frontier()
    frontier.add(first, first.distance())
    g_score = {first: 0}
    came_from = {}

    while not frontier.is_empty():
        puzzle = frontier.remove()
        if puzzle.is_solved():
            return build_path(came_from, puzzle)

        for move in puzzle.legal_moves():
            result = puzzle.apply(move)
            tentative = g_score[puzzle] + 1
            if tentative < g_score.get(result, float("inf")):
                g_score[result] = tentative
                came_from[result] = (puzzle, move)
                frontier.add(result, tentative + result.distance())

    raise ValueError("this board has no solution")


def main():
    puzzle = Puzzle(int(ch) for ch in input().strip())
    path = search(puzzle)
    if SHOW_STEPS:
        for move in path:
            puzzle = puzzle.apply(move)
            print(move)
            print(puzzle)
    print(len(path))


if __name__ == "__main__":
    main()
