"""Homework 2: informed search on the sliding puzzle."""
from __future__ import annotations

import heapq
import sys
from dataclasses import dataclass, field
from typing import Iterator, Optional, Tuple

State = Tuple[int, ...]


@dataclass(order=True)
class Entry:
    priority: int
    estimate: int
    state: State = field(compare=False)
    cost: int = field(compare=False)


class SlidingProblem:
    def __init__(self, initial: State, goal: State = (1, 2, 3, 4, 5, 6, 7, 8, 0)):
        self.initial = initial
        self.goal = goal
        self._home = {tile: divmod(i, 3) for i, tile in enumerate(goal)}

    def actions(self, state: State) -> Iterator[int]:
        row, col = divmod(state.index(0), 3)
        if col > 0:
            yield -1
        if row > 0:
            yield -3
        if col < 2:
            yield 1
        if row < 2:
            yield 3

    def result(self, state: State, delta: int) -> State:
        cells = list(state)
        gap = cells.index(0)
        cells[gap], cells[gap + delta] = cells[gap + delta], 0
        return tuple(cells)

    def h(self, state: State) -> int:
        return sum(abs(i // 3 - self._home[t][0]) + abs(i % 3 - self._home[t][1])
                   for i, t in enumerate(state) if t)


def best_first(problem: SlidingProblem) -> Optional[int]:
    first = problem.h(problem.initial)
    frontier = [Entry(first, first, problem.initial, 0)]
    reached = {problem.initial: 0}
    while frontier:
        entry = heapq.heappop(frontier)
        if entry.cost > reached[entry.state]:
            continue
        if entry.state == problem.goal:
            return entry.cost
        for action in problem.actions(entry.state):
            child = problem.result(entry.state, action)
            cost = entry.cost + 1
            if child not in reached or cost < reached[child]:
                reached[child] = cost
                rest = problem.h(child)
                heapq.heappush(frontier, Entry(cost + rest, rest, child, cost))
    return None


if __name__ == "__main__":
    print(best_first(SlidingProblem(tuple(map(int, sys.stdin.read().split())))))
