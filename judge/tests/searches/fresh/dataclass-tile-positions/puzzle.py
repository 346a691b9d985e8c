import sys
from dataclasses import dataclass, field
from heapq import *

TARGET = {t: divmod(t-1, 3) for t in range(1, 9)}
TARGET[None] = (2, 2)

@dataclass(order=True)
class Item:
    f: int
    h: int
    pos: dict = field(compare=False)

def tile_at(pos, cell):
    return next(t for t in pos if pos[t] == cell)

def freeze(pos):
    return frozenset(pos.items())

def teleport_heuristic(pos):
    """relaxed problem from lecture: any tile can jump to the gap"""
    p = dict(pos)
    n = 0
    while p != TARGET:
        if p[None] != TARGET[None]:
            t = tile_at(TARGET, p[None])
        else:
            t = [x for x in p if p[x] != TARGET[x]][0]
        p[t], p[None] = p[None], p[t]
        n += 1
    return n

def solve(pos):
    h = teleport_heuristic(pos)
    todo = [Item(h, h, pos)]
    best = {freeze(pos): 0}
    while todo:
        it = heappop(todo)
        g = it.f - it.h
        if g > best[freeze(it.pos)]: continue
        if it.h == 0:
            return g
        r, c = it.pos[None]
        for t, (r2, c2) in it.pos.items():
            if abs(r-r2) + abs(c-c2) != 1: continue
            new = {**it.pos, t: (r, c), None: (r2, c2)}
            if best.get(freeze(new), 1e9) > g+1:
                best[freeze(new)] = g+1
                h = teleport_heuristic(new)
                heappush(todo, Item(g+1+h, h, new))

nums = sys.stdin.read().split()
print(solve({(int(v) or None): divmod(i, 3) for i, v in enumerate(nums)}))
