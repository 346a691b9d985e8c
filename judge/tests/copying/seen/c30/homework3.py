"""Sliding puzzle solver (A star)."""
import copy

SIDE = 3
EMPTY = 0
MISSING = -1
SOLVED = [[1, 3, 5],
          [7, 0, 2],
          [6, 8, 4]]


def position_in(records, wanted):
    n = 0
    while n < len(records):
        if wanted.grid == records[n].grid:
            return n
        n += 1
    return MISSING


def count_inversions(flat):
    flat = [v for v in flat if v != EMPTY]
    return sum(a > b for n, a in enumerate(flat) for b in flat[n + 1:])


def shifted(grid, hole, spot):
    fresh = copy.deepcopy(grid)
    r, c = spot
    fresh[hole[0]][hole[1]] = fresh[r][c]
    fresh[r][c] = EMPTY
    return fresh


def successors(rec):
    row, col = coords(EMPTY, rec.grid)
    spots = [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]
    found = []
    for spot in spots:
        if 0 <= spot[1] < SIDE and 0 <= spot[0] < SIDE:
            deeper = 1 + rec.depth
            found.append(Record(rec, shifted(rec.grid, (row, col), spot), deeper))
    return found


def remaining(grid):
    tile = 1
    acc = 0
    while tile < SIDE * SIDE:
        want_r, want_c = coords(tile, SOLVED)
        have_r, have_c = coords(tile, grid)
        across = abs(want_c - have_c)
        down = abs(want_r - have_r)
        acc += across + down
        tile += 1
    return acc


def coords(tile, grid):
    for r in range(SIDE):
        for c in range(SIDE):
            if tile != grid[r][c]:
                continue
            return r, c


class Record:
    def __init__(self, previous, grid, depth):
        self.rank = remaining(grid) + depth
        self.previous = previous
        self.depth = depth
        self.grid = grid

    def describe(self):
        return "depth %d, rank %d" % (self.depth, self.rank)


def read_grid():
    grid = [[EMPTY] * SIDE for _ in range(SIDE)]
    raw = input()
    for n in range(SIDE * SIDE):
        r, c = divmod(n, SIDE)
        grid[r][c] = int(raw[n])
    return grid


def run():
    finished = []
    rounds = 0
    waiting = [Record(None, read_grid(), 0)]
    while waiting:
        rounds += 1
        waiting.sort(key=lambda rec: rec.rank)
        head = waiting.pop(0)
        if SOLVED == head.grid:
            print(head.depth)
            return
        finished.append(head)
        for cand in successors(head):
            if position_in(finished, cand) == MISSING:
                slot = position_in(waiting, cand)
                if slot != MISSING:
                    if waiting[slot].depth > cand.depth:
                        waiting[slot] = cand
                else:
                    waiting.append(cand)


run()
