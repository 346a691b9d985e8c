"""Generic best-first search, reused from the maze lab."""
import heapq
import itertools
from dataclasses import dataclass
from typing import Any, Optional


@dataclass
class SearchNode:
    state: Any
    parent: Optional["SearchNode"] = None
    action: Optional[str] = None
    path_cost: int = 0

    def actions_taken(self):
        node, actions = self, []
        while node.parent is not None:
            actions.append(node.action)
            node = node.parent
        return actions[::-1]


class Frontier:
    """Min-heap; ties come out in insertion order."""

    def __init__(self, key):
        self._key = key
        self._items = []
        self._ticket = itertools.count()

    def add(self, node):
        heapq.heappush(self._items, (self._key(node), next(self._ticket), node))

    def take(self):
        return heapq.heappop(self._items)[-1]

    def __bool__(self):
        return bool(self._items)


def children(problem, node):
    for action in problem.actions(node.state):
        yield SearchNode(problem.result(node.state, action), node, action, node.path_cost + 1)


def best_first(problem, key):
    root = SearchNode(problem.initial)
    frontier = Frontier(key)
    frontier.add(root)
    reached = {root.state: root}
    while frontier:
        node = frontier.take()
        if reached[node.state] is not node:
            continue
        if problem.is_goal(node.state):
            return node
        for child in children(problem, node):
            old = reached.get(child.state)
            if old is None or child.path_cost < old.path_cost:
                reached[child.state] = child
                frontier.add(child)
    return None


def uniform_cost(problem):
    return best_first(problem, lambda n: n.path_cost)


def astar(problem):
    return best_first(problem, lambda n: n.path_cost + problem.heuristic(n.state))
