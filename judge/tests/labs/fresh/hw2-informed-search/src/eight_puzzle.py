import sys
from search import *


class EightPuzzle:
    delta = {'N': -3, 'S': 3, 'W': -1, 'E': 1}

    def __init__(self, initial, goal=(1, 2, 3, 4, 5, 6, 7, 8, 0)):
        self.initial = initial
        self.goal = goal

    def is_goal(self, state):
        return state == self.goal

    def actions(self, state):
        row, col = divmod(state.index(0), 3)
        return [a for a, blocked in zip('NSWE', (row == 0, row == 2, col == 0, col == 2)) if not blocked]

    def result(self, state, action):
        b = state.index(0)
        s = list(state)
        s[b] = s[b + self.delta[action]]
        s[b + self.delta[action]] = 0
        return tuple(s)

    def h(self, node):
        pairs = ((node.state.index(t), self.goal.index(t)) for t in range(1, 9))
        return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in pairs)

    def check_solvability(self):
        s = self.initial
        return len([1 for i in range(9) for j in range(i, 9) if s[i] > s[j] > 0]) % 2 == 0


if __name__ == '__main__':
    if len(sys.argv) != 3:
        sys.exit("usage: python eight_puzzle.py <puzzle file> <greedy|astar>")
    problem = EightPuzzle(tuple(map(int, open(sys.argv[1]).read().split())))
    if not problem.check_solvability():
        print("The puzzle has no solution.")
    else:
        goal_node = {'greedy': greedy_search, 'astar': astar_search}[sys.argv[2]](problem)
        print(" -> ".join(solution(goal_node)))
        print("Path cost:", goal_node.path_cost)
