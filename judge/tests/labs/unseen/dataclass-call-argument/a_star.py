from __future__ import annotations

import heapq
from dataclasses import dataclass, field
from time import perf_counter


@dataclass(order=True)
class Item:
    priority: int
    tiles: tuple = field(compare=False)
    depth: int = field(default=0, compare=False)
    action: str = field(default="Start", compare=False)
    previous: Item | None = field(default=None, compare=False)


class Problem:
    def __init__(self, initial, goal=(1, 2, 3, 8, 0, 4, 7, 6, 5)):
        self.initial, self.goal = tuple(initial), tuple(goal)
        self.xy = {t: (k % 3, k // 3) for k, t in enumerate(goal)}

    def actions(self, tiles):
        k = tiles.index(0)
        table = (("UP", k - 3, k > 2), ("DOWN", k + 3, k < 6), ("LEFT", k - 1, k % 3), ("RIGHT", k + 1, k % 3 - 2))
        for name, other, allowed in table:
            if allowed:
                yield name, tuple(tiles[other] if t == 0 else 0 if t == tiles[other] else t for t in tiles)

    def h(self, tiles):
        return sum(abs(k % 3 - self.xy[t][0]) + abs(k // 3 - self.xy[t][1]) for k, t in enumerate(tiles) if t)


def astar_search(problem):
    agenda, reached = [Item(0, problem.initial)], {problem.initial: 0}
    while agenda:
        item = heapq.heappop(agenda)
        if item.tiles == problem.goal:
            return item
        for name, tiles in problem.actions(item.tiles):
            d = item.depth + 1
            if d < reached.get(tiles, d + 1):
                reached[tiles] = d
                heapq.heappush(agenda, Item(d + problem.h(tiles), tiles, d, name, item))
    raise ValueError("no solution")


def explain(item):
    if item.previous:
        explain(item.previous)
    print(f"\n{item.action}:")
    print("{} {} {}\n{} {} {}\n{} {} {}".format(*item.tiles).replace("0", "."))


if __name__ == "__main__":
    tic = perf_counter()
    # last = astar_search(Problem((1, 3, 4, 8, 6, 2, 7, 0, 5)))  # easy
    last = astar_search(Problem((2, 8, 1, 0, 4, 3, 7, 6, 5)))
    explain(last)
    print(f"\npath cost = {last.depth}, time = {perf_counter() - tic:.3f}")
