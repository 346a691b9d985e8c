"""AI lab 1: eight puzzle with A*"""
import copy
import itertools
from queue import PriorityQueue

GOAL = [[1, 2, 3],
        [8, 0, 4],
        [7, 6, 5]]

START = [[2, 1, 6],
         [4, 0, 8],
         [7, 5, 3]]


def locate(grid, value):
    for y, row in enumerate(grid):
        if value in row:
            return y, row.index(value)


def estimate(grid):
    distance = misplaced = 0
    for value in range(1, 9):
        (y1, x1), (y2, x2) = locate(grid, value), locate(GOAL, value)
        distance += abs(y1 - y2) + abs(x1 - x2)
        misplaced += (y1, x1) != (y2, x2)
    # using both heuristics together gives more information
    return distance + misplaced


def search():
    ticket = itertools.count()
    frontier = PriorityQueue()
    frontier.put((estimate(START), next(ticket), [START]))
    explored = set()
    while not frontier.empty():
        route = frontier.get()[2]
        grid = route[-1]
        if grid == GOAL:
            return route
        if str(grid) in explored:
            continue
        explored.add(str(grid))
        y, x = locate(grid, 0)
        for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            if y + dy in range(3) and x + dx in range(3):
                child = copy.deepcopy(grid)
                child[y][x] = child[y + dy][x + dx]
                child[y + dy][x + dx] = 0
                frontier.put((len(route) + estimate(child), next(ticket), route + [child]))
    return []


for g, grid in enumerate(search()):
    h = estimate(grid)
    print(f"--- step {g}:  f={g + h}  g={g}  h={h} ---")
    for row in grid:
        print(row)
print("Done!")
