"""Generic best-first search, in the style of the lectures."""
import heapq
import itertools


class Problem:
    """A search problem. Subclass this."""

    def __init__(self, initial, goal):
        self.initial = initial
        self.goal = goal

    def actions(self, state):
        raise NotImplementedError

    def result(self, state, action):
        raise NotImplementedError

    def is_goal(self, state):
        return state == self.goal

    def action_cost(self, state, action):
        return 1

    def h(self, state):
        return 0


class Node:
    def __init__(self, state, parent=None, action=None, path_cost=0):
        self.state = state
        self.parent = parent
        self.action = action
        self.path_cost = path_cost

    def expand(self, problem):
        for action in problem.actions(self.state):
            cost = self.path_cost + problem.action_cost(self.state, action)
            yield Node(problem.result(self.state, action), self, action, cost)

    def solution(self):
        """The actions that lead from the root to this node."""
        if self.parent is None:
            return []
        return self.parent.solution() + [self.action]


class Frontier:
    """Min-queue ordered by key(item); ties are first in, first out."""

    def __init__(self, key):
        self._key = key
        self._items = []
        self._tick = itertools.count()

    def add(self, item):
        heapq.heappush(self._items, (self._key(item), next(self._tick), item))

    def pop(self):
        return heapq.heappop(self._items)[-1]

    def __len__(self):
        return len(self._items)


def best_first_search(problem, f):
    root = Node(problem.initial)
    frontier = Frontier(f)
    frontier.add(root)
    reached = {root.state: root}
    while frontier:
        node = frontier.pop()
        if reached[node.state] is not node:
            continue
        if problem.is_goal(node.state):
            return node
        for child in node.expand(problem):
            rival = reached.get(child.state)
            if rival is None or child.path_cost < rival.path_cost:
                reached[child.state] = child
                frontier.add(child)
    return None


def uniform_cost_search(problem):
    return best_first_search(problem, lambda n: n.path_cost)


def astar_search(problem):
    return best_first_search(problem, lambda n: n.path_cost + problem.h(n.state))
