from search import astar_search, greedy_search


class EightPuzzle:
    DELTA = {'U': -3, 'D': 3, 'L': -1, 'R': 1}

    def __init__(self, initial, goal=(1, 2, 3, 4, 5, 6, 7, 8, 0)):
        self.initial = initial
        self.goal = goal

    def is_goal(self, state):
        return state == self.goal

    def actions(self, state):
        r, c = divmod(state.index(0), 3)
        return [a for a, ok in zip('UDLR', (r > 0, r < 2, c > 0, c < 2)) if ok]

    def result(self, state, action):
        s = list(state)
        i = s.index(0)
        j = i + self.DELTA[action]
        s[i], s[j] = s[j], s[i]
        return tuple(s)

    def h(self, node):
        # TODO try linear conflict for the extra credit
        total = 0
        for tile in range(1, 9):
            r1, c1 = divmod(node.state.index(tile), 3)
            r2, c2 = divmod(self.goal.index(tile), 3)
            total += abs(r1 - r2) + abs(c1 - c2)
        return total


TESTS = {
    'easy': (1, 2, 3, 0, 4, 6, 7, 5, 8),
    'medium': (1, 3, 6, 5, 0, 7, 4, 8, 2),
    'hard': (7, 2, 4, 5, 0, 6, 8, 3, 1),
}

if __name__ == '__main__':
    for name, board in TESTS.items():
        print('=== {} {} ==='.format(name, board))
        for label, alg in [('Greedy', greedy_search), ('A*', astar_search)]:
            node, reached = alg(EightPuzzle(board))
            print('{:<7} cost {:>3}  reached {:>6}  {}'.format(label, node.path_cost, reached, ' '.join(node.solution())))
        print()
