DIM = 3
SOLVED = [[1, 3, 5],
          [7, 0, 2],
          [6, 8, 4]]


def position_in(items, grid):
    n = 0
    while n < len(items):
        if grid == items[n].grid:
            return n
        n += 1
    return -1


def flatten(grid):
    return [v for row in grid for v in row]


def guess(grid):
    acc = 0
    gem = 1
    while gem <= 8:
        goal_r, goal_c = where(SOLVED, gem)
        r, c = where(grid, gem)
        acc += abs(goal_c - c)
        acc += abs(goal_r - r)
        gem += 1
    return acc


def where(grid, gem):
    for r in range(DIM):
        for c in range(DIM):
            if gem != grid[r][c]:
                continue
            return r, c


class Item:
    def __init__(self, before, grid, moves):
        self.total = guess(grid) + moves
        self.before = before
        self.moves = moves
        self.grid = grid
