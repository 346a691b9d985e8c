"""Coursework 1, task 2. Run as: python puzzle.py 413726058"""
import sys
from heapq import heappop, heappush

TARGET = "123456780"


def solvable(s):
    digits = s.replace("0", "")
    return sum(a > b for i, a in enumerate(digits) for b in digits[i:]) % 2 == 0


def distance(s):
    total = 0
    for here, tile in enumerate(s):
        if tile != "0":
            rows, cols = divmod(abs(here - TARGET.index(tile)), 3)
            total += rows + cols
    return total


def neighbours(s):
    gap = s.index("0")
    for name, offset in (("north", -3), ("south", 3), ("west", -1), ("east", 1)):
        if 0 <= gap + offset < 9:
            cells = list(s)
            cells[gap], cells[gap + offset] = cells[gap + offset], "0"
            yield name, "".join(cells)


def search(start):
    agenda = [(distance(start), start, ())]
    cheapest = {start: 0}
    while agenda:
        _, state, route = heappop(agenda)
        if state == TARGET:
            return route, len(cheapest)
        for name, nxt in neighbours(state):
            if len(route) + 1 < cheapest.get(nxt, float("inf")):
                cheapest[nxt] = len(route) + 1
                heappush(agenda, (len(route) + 1 + distance(nxt), nxt, route + (name,)))


if __name__ == "__main__":
    start = sys.argv[1] if len(sys.argv) > 1 else "413726058"
    if not solvable(start):
        sys.exit("This configuration cannot be solved.")
    route, generated = search(start)
    print("States generated:", generated)
    print("Route of the gap:", ", ".join(route))
    print("Route length:", len(route))
