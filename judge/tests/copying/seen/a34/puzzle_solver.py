"""Sliding puzzle, A* with an open and a finished list."""
import copy

N = 3
MISSING = -1
EMPTY = 0
SHIFTS = [[0, 1], [0, -1], [1, 0], [-1, 0]]
WANTED = [[1, 3, 5],
          [7, 0, 2],
          [6, 8, 4]]


def parse(text):
    grid = []
    for r in range(N):
        line = []
        for c in range(N):
            line.append(int(text[c + N * r]))
        grid.append(line)
    return grid


def score_of(entry):
    return entry.score


def children(entry):
    r, c = where(entry.grid, EMPTY)
    made = []
    for dr, dc in SHIFTS:
        c2 = dc + c
        r2 = dr + r
        if 0 <= r2 < N and 0 <= c2 < N:
            twin = copy.deepcopy(entry.grid)
            gem = twin[r2][c2]
            twin[r2][c2] = EMPTY
            twin[r][c] = gem
            level = 1 + entry.level
            made.append(Entry(twin, entry, level))
    return made


def flatten(grid):
    return [gem for line in grid for gem in line]


def position_in(entries, entry):
    at = 0
    while at < len(entries):
        if entry.grid == entries[at].grid:
            return at
        at += 1
    return MISSING


def remaining(grid):
    gem = 1
    total = 0
    while gem < N * N:
        want_r, want_c = where(WANTED, gem)
        have_r, have_c = where(grid, gem)
        total += abs(want_c - have_c)
        total += abs(want_r - have_r)
        gem += 1
    return total


def where(grid, gem):
    for r in range(N):
        c = 0
        while c < N:
            if gem == grid[r][c]:
                return r, c
            c += 1


class Entry:
    def __init__(self, grid, previous, level):
        self.score = remaining(grid) + level
        self.level = level
        self.tag = None
        self.previous = previous
        self.grid = grid

    def is_root(self):
        return self.previous is None


def consider(kid, waiting, finished):
    if MISSING == position_in(finished, kid):
        at = position_in(waiting, kid)
        if at != MISSING:
            if waiting[at].score > kid.score:
                waiting[at] = kid
        else:
            waiting.append(kid)


def run():
    finished = []
    root = Entry(parse(input()), None, 0)
    waiting = [root]
    while waiting:
        waiting.sort(key=score_of)
        head = waiting.pop(0)
        finished.append(head)
        if WANTED != head.grid:
            for kid in children(head):
                consider(kid, waiting, finished)
        else:
            print(head.level)
            return


run()
