# Forest gems - my answer
from queue import PriorityQueue

FINISH = '135702684'

def shortest(initial):
    # A* main loop
    agenda = PriorityQueue()
    agenda.put([heuristic(initial), initial])
    depth = {}
    depth[initial] = 0

    while not agenda.empty():
        layout = agenda.get()[1]
        if layout == FINISH: break

        for option in successors(layout):
            if option in depth.keys() and depth[option] <= depth[layout]+1: continue
            depth[option] = depth[layout]+1
            agenda.put([depth[option]+heuristic(option), option])

    return depth[FINISH]

def heuristic(layout):
    vertical = 0
    horizontal = 0
    for here in range(len(layout)):
        there = FINISH.find(layout[here])
        vertical += abs(int(here / 3) - int(there / 3))
        horizontal += abs(here%3 - there%3)
    return vertical+horizontal

def successors(layout):
    gap = layout.find("0")
    options = []
    # up, down, left, right
    if gap >= 3: options.append(flip(layout, gap, gap - 3))
    if gap <= 5: options.append(flip(layout, gap, gap + 3))
    if gap not in (0,3,6): options.append(flip(layout, gap, gap - 1))
    if gap not in (2,5,8): options.append(flip(layout, gap, gap + 1))
    return options

def flip(text, lo, hi):
    if lo > hi: lo, hi = hi, lo
    return (text[:lo] + text[hi]
            + text[lo + 1:hi]
            + text[lo] + text[hi + 1:])

if __name__ == '__main__':
    print(shortest(input().strip()))
