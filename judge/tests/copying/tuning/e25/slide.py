"""Sliding puzzle solver (A*)."""
import copy

SIZE = 3
HOLE = 0
MISSING = -1
SOLVED = [
    [1, 3, 5],
    [7, 0, 2],
    [6, 8, 4],
]


def lookup(entries, wanted):
    n = 0
    while n < len(entries):
        if wanted.cells == entries[n].cells:
            return n
        n += 1
    return MISSING


def shifted(entry, r, c, r2, c2):
    cells = copy.deepcopy(entry.cells)
    moved = cells[r2][c2]
    cells[r2][c2] = HOLE
    cells[r][c] = moved
    return Entry(cells, 1 + entry.level, entry)


def followers(entry):
    r, c = position(HOLE, entry.cells)
    found = []
    if not r == 0:
        found.append(shifted(entry, r, c, r - 1, c))
    if not r == SIZE - 1:
        found.append(shifted(entry, r, c, r + 1, c))
    if not c == 0:
        found.append(shifted(entry, r, c, r, c - 1))
    if not c == SIZE - 1:
        found.append(shifted(entry, r, c, r, c + 1))
    return found


def count_wrong(cells):
    return sum(cells[r][c] != SOLVED[r][c] for r in range(SIZE) for c in range(SIZE))


def taxicab(cells):
    gem = 1
    acc = 0
    while gem < SIZE * SIZE:
        goal_r, goal_c = position(gem, SOLVED)
        r, c = position(gem, cells)
        acc += abs(goal_c - c) + abs(goal_r - r)
        gem += 1
    return acc


def position(gem, cells):
    for r in range(SIZE):
        for c in range(SIZE):
            if gem != cells[r][c]:
                continue
            return r, c


class Entry:
    """One board in the search tree."""

    def __init__(self, cells, level, origin):
        self.level = level
        self.score = taxicab(cells) + level
        self.origin = origin
        self.cells = cells


def play(first):
    finished = []
    pending = [Entry(first, 0, None)]
    while pending:
        pending.sort(key=lambda e: e.score)
        top = pending.pop(0)
        if SOLVED == top.cells:
            print(top.level)
            return
        finished.append(top)
        for other in followers(top):
            if lookup(finished, other) == MISSING:
                at = lookup(pending, other)
                if at != MISSING:
                    if pending[at].score > other.score:
                        pending[at] = other
                else:
                    pending.append(other)


text = input()
row1 = [int(text[0]), int(text[1]), int(text[2])]
row2 = [int(text[3]), int(text[4]), int(text[5])]
row3 = [int(text[6]), int(text[7]), int(text[8])]
play([row1, row2, row3])
