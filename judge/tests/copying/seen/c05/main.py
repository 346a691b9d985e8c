"""Forest gems, formulated as a search problem."""

import sys

from search import Problem, astar_search

OFFSETS = {"UP": -3, "DOWN": 3, "LEFT": -1, "RIGHT": 1}


class GemPuzzle(Problem):
    """A state is a string of nine digits. An action moves the blank."""

    def __init__(self, initial):
        super().__init__(initial, "135702684")

    def actions(self, state):
        row, col = divmod(state.index("0"), 3)
        blocked = {"UP": row == 0, "DOWN": row == 2, "LEFT": col == 0, "RIGHT": col == 2}
        return [name for name in OFFSETS if not blocked[name]]

    def result(self, state, action):
        gem = state[state.index("0") + OFFSETS[action]]
        return state.translate(str.maketrans("0" + gem, gem + "0"))

    def h(self, state):
        here = (divmod(state.index(gem), 3) for gem in "12345678")
        home = (divmod(self.goal.index(gem), 3) for gem in "12345678")
        return sum(abs(a - c) + abs(b - d) for (a, b), (c, d) in zip(here, home))


def main():
    line = sys.stdin.readline().strip()
    if sorted(line) != list("012345678"):
        sys.exit("expected the digits 0-8, once each")
    node = astar_search(GemPuzzle(line))
    if "-v" in sys.argv:
        print(" ".join(node.solution()), file=sys.stderr)
    print(node.path_cost)


if __name__ == "__main__":
    main()
