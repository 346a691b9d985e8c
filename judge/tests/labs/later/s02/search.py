import itertools
from queue import PriorityQueue

class Result:
    def __init__(self, actions, expanded, max_frontier):
        self.actions = actions
        self.expanded = expanded
        self.max_frontier = max_frontier

def a_star(start, heuristic):
    tie = itertools.count()
    fringe = PriorityQueue()
    fringe.put((0, next(tie), start, []))
    best = {start: 0}
    n = biggest = 0
    while not fringe.empty():
        biggest = max(biggest, fringe.qsize())
        _, _, p, acts = fringe.get()
        if p.solved():
            return Result(acts, n, biggest)
        n += 1
        for a, q in p.successors():
            if len(acts) + 1 < best.get(q, 999):
                best[q] = len(acts) + 1
                fringe.put((best[q] + heuristic(q), next(tie), q, acts + [a]))
    return Result(None, n, biggest)
