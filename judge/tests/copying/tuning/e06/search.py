"""Generic informed search. Nothing in here knows about the puzzle."""

import heapq
import itertools
from dataclasses import dataclass
from typing import Any, Optional


class NoSolution(Exception):
    pass


@dataclass
class SearchNode:
    state: Any
    parent: Optional["SearchNode"] = None
    action: Optional[str] = None
    path_cost: int = 0

    def solution(self):
        """Actions from the root to this node."""
        node, actions = self, []
        while node.parent is not None:
            actions.append(node.action)
            node = node.parent
        return actions[::-1]


class Frontier:
    """Min-heap that breaks ties first-in first-out."""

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
        yield SearchNode(
            state=problem.result(node.state, action),
            parent=node,
            action=action,
            path_cost=node.path_cost + 1,
        )


def best_first_search(problem, f):
    root = SearchNode(problem.initial)
    frontier = Frontier(f)
    frontier.add(root)
    reached = {root.state: root}
    while frontier:
        node = frontier.pop()
        if problem.is_goal(node.state):
            return node
        for child in expand(problem, node):
            known = reached.get(child.state)
            if known is None or child.path_cost < known.path_cost:
                reached[child.state] = child
                frontier.add(child)
    raise NoSolution(problem.initial)


def uniform_cost_search(problem):
    return best_first_search(problem, lambda n: n.path_cost)


def astar_search(problem):
    return best_first_search(problem, lambda n: n.path_cost + problem.h(n.state))
