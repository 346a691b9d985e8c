import sys

from search import astar


class GemPuzzle:
    """The 3x3 puzzle. A state is a tuple of nine ints; actions move the blank."""

    OFFSET = {"up": -3, "down": 3, "left": -1, "right": 1}

    def __init__(self, initial, goal=(1, 3, 5, 7, 0, 2, 6, 8, 4)):
        if sorted(initial) != list(range(9)):
            raise ValueError("a board needs each of 0-8 exactly once")
        self.initial = initial
        self.goal = goal
        self._home = {tile: divmod(i, 3) for i, tile in enumerate(goal)}

    def actions(self, state):
        row, col = divmod(state.index(0), 3)
        allowed = {"up": row > 0, "down": row < 2, "left": col > 0, "right": col < 2}
        return [name for name, ok in allowed.items() if ok]

    def result(self, state, action):
        blank = state.index(0)
        other = blank + self.OFFSET[action]
        cells = list(state)
        cells[blank], cells[other] = cells[other], cells[blank]
        return tuple(cells)

    def is_goal(self, state):
        return state == self.goal

    def heuristic(self, state):
        return sum(self._tile_distance(tile, i) for i, tile in enumerate(state) if tile)

    def _tile_distance(self, tile, index):
        row, col = divmod(index, 3)
        home_row, home_col = self._home[tile]
        return abs(row - home_row) + abs(col - home_col)


def main():
    digits = sys.stdin.readline().strip()
    solution = astar(GemPuzzle(tuple(map(int, digits))))
    if solution is None:
        sys.exit("unsolvable")
    if "-v" in sys.argv:
        print(" ".join(solution.actions_taken()), file=sys.stderr)
    print(solution.path_cost)


if __name__ == "__main__":
    main()
