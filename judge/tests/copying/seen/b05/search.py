"""与具体问题无关的 A* 搜索。"""
import heapq
import itertools
from dataclasses import dataclass
from typing import Any, Optional


@dataclass
class SearchNode:
    state: Any
    cost: int = 0
    parent: Optional["SearchNode"] = None
    action: Optional[str] = None

    def plan(self):
        """回溯得到动作序列。"""
        node, actions = self, []
        while node.parent is not None:
            actions.append(node.action)
            node = node.parent
        return actions[::-1]


class Frontier:
    """优先级相同时先进先出。"""

    def __init__(self, key):
        self._key = key
        self._items = []
        self._ticket = itertools.count()

    def add(self, node):
        heapq.heappush(self._items, (self._key(node), next(self._ticket), node))

    def take(self):
        return heapq.heappop(self._items)[-1]

    def __len__(self):
        return len(self._items)


def astar(problem) -> Optional[SearchNode]:
    root = SearchNode(problem.initial)
    frontier = Frontier(lambda n: n.cost + problem.heuristic(n.state))
    frontier.add(root)
    reached = {root.state: root}
    while frontier:
        node = frontier.take()
        if reached[node.state] is not node:  # 已被更优的结点取代
            continue
        if problem.is_goal(node.state):
            return node
        for action in problem.actions(node.state):
            child = SearchNode(problem.result(node.state, action), node.cost + 1, node, action)
            old = reached.get(child.state)
            if old is None or child.cost < old.cost:
                reached[child.state] = child
                frontier.add(child)
    return None
