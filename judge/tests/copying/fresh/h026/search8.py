#!/usr/bin/env python3
"""8-puzzle via a generic A* generator."""
import argparse
import heapq
import logging

log = logging.getLogger("gems")


def explore(origin, adjacent, heuristic):
    """Yield (vertex, distance) in the order in which A* closes them."""
    known = {origin: 0}
    fringe = [(heuristic(origin), 0, origin)]
    while fringe:
        _, dist, vertex = heapq.heappop(fringe)
        if known[vertex] < dist:
            continue
        yield vertex, dist
        better = {w: dist + 1 for w in adjacent(vertex) if known.get(w, dist + 2) > dist + 1}
        known.update(better)
        for w, d in better.items():
            heapq.heappush(fringe, (d + heuristic(w), d, w))


def rows_of(text):
    return tuple(zip(*[iter(text)] * 3))


def transpose(rows):
    return tuple(zip(*rows))


def horizontal(rows):
    for r, row in enumerate(rows):
        if "0" not in row:
            continue
        a, b, c = row
        if c != "0":
            yield rows[:r] + ((b, a, c),) + rows[r + 1:]
        if a != "0":
            yield rows[:r] + ((a, c, b),) + rows[r + 1:]


def slides(rows):
    yield from horizontal(rows)
    yield from map(transpose, horizontal(transpose(rows)))


def make_heuristic(goal):
    spot = {t: (r, c) for r, row in enumerate(goal) for c, t in enumerate(row)}

    def h(rows):
        return sum(abs(spot[t][0] - r) + abs(spot[t][1] - c)
                   for r, row in enumerate(rows) for c, t in enumerate(row) if t != "0")
    return h


def main():
    ap = argparse.ArgumentParser(description=__doc__)
    ap.add_argument("--goal", default="135702684")
    ap.add_argument("-v", action="store_true")
    args = ap.parse_args()
    logging.basicConfig(level=logging.DEBUG if args.v else logging.ERROR)
    goal = rows_of(args.goal)
    for n, (rows, dist) in enumerate(explore(rows_of(input().strip()), slides, make_heuristic(goal))):
        if rows == goal:
            log.debug("closed %d boards", n)
            print(dist)
            return


if __name__ == "__main__":
    main()
