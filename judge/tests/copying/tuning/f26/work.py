"""Sliding gems, solved with A*."""
from copy import deepcopy

N = 3
MISSING = -1
SOLVED = [[1, 3, 5],
          [7, 0, 2],
          [6, 8, 4]]


def position_in(items, vertex):
    n = 0
    while n < len(items):
        if vertex.grid == items[n].grid:
            return n
        n += 1
    return MISSING


def slide(grid, src, dst):
    fresh = deepcopy(grid)
    gem = fresh[dst[0]][dst[1]]
    fresh[dst[0]][dst[1]] = 0
    fresh[src[0]][src[1]] = gem
    return fresh


def branches(vertex):
    r, c = coords(0, vertex.grid)
    level = 1 + vertex.level
    spots = [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]
    return [Vertex(vertex, slide(vertex.grid, (r, c), (nr, nc)), level)
            for nr, nc in spots if nc in range(N) and nr in range(N)]


def count_wrong(grid):
    return len([1 for r in range(N) for c in range(N) if grid[r][c] != SOLVED[r][c]])


def taxi(grid):
    gem = 1
    acc = 0
    while gem < N * N:
        want = coords(gem, SOLVED)
        have = coords(gem, grid)
        acc += abs(want[1] - have[1])
        acc += abs(want[0] - have[0])
        gem += 1
    return acc


def coords(gem, grid):
    for r in range(N):
        for c in range(N):
            if gem != grid[r][c]:
                continue
            return r, c


class Vertex:
    def __init__(self, previous, grid, level):
        self.rank = taxi(grid) + level
        self.previous = previous
        self.level = level
        self.grid = grid


def rank_of(vertex):
    return vertex.rank


def offer(kid, todo, done):
    # only boards that are not finished with
    if position_in(done, kid) == MISSING:
        at = position_in(todo, kid)
        if at != MISSING:
            if todo[at].level > kid.level:
                todo[at] = kid
        else:
            todo.append(kid)


def main():
    text = input()
    grid = [[int(text[r * N]), int(text[1 + r * N]), int(text[2 + r * N])] for r in range(N)]
    done = []
    root = Vertex(None, grid, 0)
    todo = [root]
    while todo:
        todo.sort(key=rank_of)
        head = todo.pop(0)
        if SOLVED == head.grid:
            print(head.level)
            return
        done.append(head)
        for kid in branches(head):
            offer(kid, todo, done)


main()
