from search import Problem, astar_search


class ForestGems(Problem):
    """States are 9-tuples; an action is the way the blank travels."""

    DELTA = {"UP": -3, "DOWN": 3, "LEFT": -1, "RIGHT": 1}

    def __init__(self, initial):
        super().__init__(initial, (1, 3, 5, 7, 0, 2, 6, 8, 4))
        self.home = {gem: divmod(i, 3) for i, gem in enumerate(self.goal)}

    def actions(self, state):
        row, col = divmod(state.index(0), 3)
        blocked = {"UP": row == 0, "DOWN": row == 2, "LEFT": col == 0, "RIGHT": col == 2}
        return [a for a in self.DELTA if not blocked[a]]

    def result(self, state, action):
        blank = state.index(0)
        other = blank + self.DELTA[action]
        cells = list(state)
        cells[blank], cells[other] = cells[other], 0
        return tuple(cells)

    def h(self, state):
        total = 0
        for i, gem in enumerate(state):
            if gem:
                row, col = self.home[gem]
                total += abs(row - i // 3) + abs(col - i % 3)
        return total


def main():
    problem = ForestGems(tuple(map(int, input().strip())))
    node = astar_search(problem)
    print(len(node.solution()))


if __name__ == "__main__":
    main()
