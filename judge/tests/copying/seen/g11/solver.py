#!/usr/bin/env python3
"""Sliding-gem solver.

Usage:
    echo 150732684 | python3 solver.py [--heuristic NAME] [--stats]

>>> Run(Rules("135702684"), "manhattan").finish("150732684")
2
"""
import argparse
import enum
import heapq
import logging
import math
from collections import Counter

logger = logging.getLogger("gems")

HEURISTICS = {}


def heuristic(func):
    """Register func so that it can be picked on the command line."""
    HEURISTICS[func.__name__] = func
    return func


@heuristic
def blind(offsets):
    return 0


@heuristic
def hamming(offsets):
    return sum(map(any, offsets))


@heuristic
def euclid(offsets):
    return sum(math.hypot(*o) for o in offsets)


@heuristic
def manhattan(offsets):
    return sum(abs(part) for o in offsets for part in o)


class Outcome(enum.Enum):
    STALE = enum.auto()
    EXPANDED = enum.auto()
    FOUND = enum.auto()
    EXHAUSTED = enum.auto()


class Rules:
    """Geometry of a square board of any size."""

    def __init__(self, goal):
        self.goal = goal
        self.width = w = math.isqrt(len(goal))
        self.orders = [[] for _ in goal]
        for cell in range(len(goal)):
            if (cell + 1) % w:
                self._connect(cell, cell + 1)
            if cell + w < len(goal):
                self._connect(cell, cell + w)

    def _connect(self, a, b):
        order = list(range(len(self.goal)))
        order[a], order[b] = b, a
        self.orders[a].append(order)
        self.orders[b].append(order)

    def after(self, text):
        for order in self.orders[text.index("0")]:
            yield "".join(text[k] for k in order)

    def offsets(self, text):
        w = self.width
        for gem in set(text) - {"0"}:
            src, dst = text.index(gem), self.goal.index(gem)
            yield dst // w - src // w, dst % w - src % w


class Run:
    """One search, which can be advanced a step at a time."""

    def __init__(self, rules, name):
        self.rules = rules
        self.guess = HEURISTICS[name]
        self.tally = Counter()
        self.depth = {}
        self.pool = []

    def discover(self, text, depth):
        self.tally["improved" if text in self.depth else "new"] += 1
        self.depth[text] = depth
        bound = depth + self.guess(self.rules.offsets(text))
        heapq.heappush(self.pool, (bound, -depth, text))

    def step(self):
        if not self.pool:
            return Outcome.EXHAUSTED
        bound, minus_depth, text = heapq.heappop(self.pool)
        logger.debug("pop %s bound=%s", text, bound)
        if text == self.rules.goal:
            return Outcome.FOUND
        if minus_depth + self.depth[text] != 0:
            return Outcome.STALE
        deeper = 1 - minus_depth
        for other in self.rules.after(text):
            if self.depth.get(other, math.inf) > deeper:
                self.discover(other, deeper)
        return Outcome.EXPANDED

    def finish(self, text):
        self.discover(text, 0)
        outcome = None
        while outcome not in (Outcome.FOUND, Outcome.EXHAUSTED):
            outcome = self.step()
            self.tally[outcome.name.lower()] += 1
        return self.depth.get(self.rules.goal)


def cli():
    parser = argparse.ArgumentParser(description="Sliding-gem solver")
    parser.add_argument("--goal", default="135702684")
    parser.add_argument("--heuristic", choices=HEURISTICS, default="manhattan")
    parser.add_argument("--stats", action="store_true")
    args, _ = parser.parse_known_args()
    logging.basicConfig(level=logging.INFO if args.stats else logging.ERROR)

    run = Run(Rules(args.goal), args.heuristic)
    print(run.finish(input().strip()))
    for what, n in run.tally.most_common():
        logger.info("%-9s %d", what, n)


if __name__ == "__main__":
    cli()
