"""Generic best-first search, reused from the route-finding lab."""

import heapq
import itertools
from dataclasses import dataclass
from typing import Any, Optional


class Problem:
    """Subclass this and override the four methods."""

    def __init__(self, initial, goal):
        self.initial = initial
        self.goal = goal

    def actions(self, state):
        raise NotImplementedError

    def result(self, state, action):
        raise NotImplementedError

    def action_cost(self, state, action):
        return 1

    def h(self, state):
        return 0


@dataclass
class SearchNode:
    state: Any
    parent: Optional["SearchNode"] = None
    action: Any = None
    path_cost: int = 0

    def solution(self):
        if self.parent is None:
            return []
        return self.parent.solution() + [self.action]


class Frontier:
    """Min-priority queue; ties come out first in, first out."""

    def __init__(self, key):
        self._key = key
        self._items = []
        self._ticket = itertools.count()

    def add(self, node):
        heapq.heappush(self._items, (self._key(node), next(self._ticket), node))

    def pop(self):
        return heapq.heappop(self._items)[-1]

    def __len__(self):
        return len(self._items)


def expand(problem, node):
    for action in problem.actions(node.state):
        cost = node.path_cost + problem.action_cost(node.state, action)
        yield SearchNode(problem.result(node.state, action), node, action, cost)


def best_first_search(problem, f):
    root = SearchNode(problem.initial)
    frontier = Frontier(f)
    frontier.add(root)
    reached = {root.state: root}
    while frontier:
        node = frontier.pop()
        if reached[node.state] is not node:
            continue
        if node.state == problem.goal:
            return node
        for child in expand(problem, node):
            rival = reached.get(child.state)
            if rival is None or child.path_cost < rival.path_cost:
                reached[child.state] = child
                frontier.add(child)
    return None


def uniform_cost_search(problem):
    return best_first_search(problem, lambda n: n.path_cost)


def astar_search(problem):
    return best_first_search(problem, lambda n: n.path_cost + problem.h(n.state))
