import copy
from grid_tools import DIM, SOLVED, Item, position_in, where

STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]]
MISSING = -1


def read_grid():
    raw = input()
    grid = []
    for r in range(DIM):
        row = []
        for c in range(DIM):
            row.append(int(raw[c + r * DIM]))
        grid.append(row)
    return grid


def by_total(item):
    return item.total


def grow(item, todo, finished):
    r, c = where(item.grid, 0)
    for dr, dc in STEPS:
        r2 = r + dr
        c2 = c + dc
        if 0 <= r2 < DIM and 0 <= c2 < DIM:
            grid = copy.deepcopy(item.grid)
            grid[r][c] = grid[r2][c2]
            grid[r2][c2] = 0
            if position_in(finished, grid) == MISSING:
                at = position_in(todo, grid)
                fresh = Item(item, grid, 1 + item.moves)
                if at != MISSING:
                    if fresh.total < todo[at].total:
                        todo[at] = fresh
                else:
                    todo.append(fresh)


finished = []
todo = [Item(None, read_grid(), 0)]
while todo:
    todo.sort(key=by_total)
    item = todo.pop(0)
    if SOLVED == item.grid:
        print(item.moves)
        break
    finished.append(item)
    grow(item, todo, finished)
