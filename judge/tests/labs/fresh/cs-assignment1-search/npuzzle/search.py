from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from .board import Board


class NoSolution(Exception):
    pass


@dataclass
class Result:
    actions: list = field(default_factory=list)
    expanded: int = 0
    max_fringe: int = 0


def astar(start: Board, h) -> Result:
    """Graph-search A*. Stale heap entries are skipped lazily."""
    res, tie = Result(), count()
    fringe = [(h(start), next(tie), 0, start)]
    cost, came = {start: 0}, {}
    while fringe:
        res.max_fringe = max(res.max_fringe, len(fringe))
        *_, g, cur = heappop(fringe)
        if g > cost[cur]:
            continue
        if cur.solved:
            while cur in came:
                cur, action = came[cur]
                res.actions.insert(0, action)
            return res
        res.expanded += 1
        for action, nxt in cur.successors():
            if g + 1 < cost.get(nxt, float("inf")):
                cost[nxt], came[nxt] = g + 1, (cur, action)
                heappush(fringe, (g + 1 + h(nxt), next(tie), g + 1, nxt))
    raise NoSolution(start)
