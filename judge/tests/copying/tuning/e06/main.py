"""Forest gems as a search problem."""

import sys

from search import astar_search


class GemPuzzle:
    OFFSETS = {"UP": -3, "DOWN": 3, "LEFT": -1, "RIGHT": 1}

    def __init__(self, initial, goal=(1, 3, 5, 7, 0, 2, 6, 8, 4)):
        self.initial = initial
        self.goal = goal
        self.home = {tile: divmod(i, 3) for i, tile in enumerate(goal)}

    def actions(self, state):
        row, col = divmod(state.index(0), 3)
        blocked = {"UP": row == 0, "DOWN": row == 2, "LEFT": col == 0, "RIGHT": col == 2}
        return [name for name in self.OFFSETS if not blocked[name]]

    def result(self, state, action):
        blank = state.index(0)
        other = blank + self.OFFSETS[action]
        tiles = list(state)
        tiles[blank], tiles[other] = tiles[other], tiles[blank]
        return tuple(tiles)

    def is_goal(self, state):
        return state == self.goal

    def h(self, state):
        return sum(
            abs(i // 3 - self.home[tile][0]) + abs(i % 3 - self.home[tile][1])
            for i, tile in enumerate(state)
            if tile
        )


def main():
    digits = tuple(int(ch) for ch in sys.stdin.readline() if ch.isdigit())
    if sorted(digits) != list(range(9)):
        sys.exit("expected each of the digits 0-8 once")
    print(len(astar_search(GemPuzzle(digits)).solution()))


if __name__ == "__main__":
    main()
