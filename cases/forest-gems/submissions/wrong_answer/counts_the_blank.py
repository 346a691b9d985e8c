# Fault: the heuristic counts the blank, so it can overestimate.
from queue import PriorityQueue

TARGET = (1, 3, 5, 7, 0, 2, 6, 8, 4)
NEXT_TO = [(3, 1), (4, 0, 2), (5, 1), (0, 6, 4), (1, 7, 3, 5), (2, 8, 4), (3, 7), (4, 6, 8), (5, 7)]


def distance(state):
    total = 0
    for here, tile in enumerate(state):
        there = TARGET.index(tile)
        total += abs(here // 3 - there // 3) + abs(here % 3 - there % 3)
    return total


frontier, closed = PriorityQueue(), set()
frontier.put((0, 0, 0, tuple(map(int, input()))))
while True:
    _, _, steps, state = frontier.get()
    if state == TARGET:
        print(steps)
        break
    if state not in closed:
        closed.add(state)
        blank = state.index(0)
        for cell in NEXT_TO[blank]:
            child = list(state)
            child[blank], child[cell] = child[cell], 0
            h = distance(child)
            frontier.put((steps + 1 + h, h, steps + 1, tuple(child)))
