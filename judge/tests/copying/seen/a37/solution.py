# Forest gems homework
from queue import PriorityQueue

TARGET = '135702684'

def solve(first: str) -> int:
    # A* main loop
    frontier = PriorityQueue()
    costs = {}
    costs[first] = 0
    frontier.put([heuristic(first), first, 0])

    while not frontier.empty():
        entry = frontier.get()
        state = entry[1]
        depth = entry[2]
        if depth > costs[state]: continue
        if state == TARGET: break

        for child in successors(state):
            if child not in costs.keys() or depth+1 < costs[child]:
                costs[child] = depth+1
                frontier.put([costs[child]+heuristic(child),
                              child, costs[child]])

    return costs[TARGET]

def heuristic(state: str) -> int:
    # Manhattan distance
    total = 0
    for here in range(9):
        there = TARGET.find(state[here])
        total += abs(here//3 - there//3)
        total += abs(here%3 - there%3)
    return total

def successors(state: str) -> list:
    gap = state.find('0')
    children = []
    if gap >= 3: children.append(exchange(state, gap, gap-3))
    if gap <= 5: children.append(exchange(state, gap, gap+3))
    if gap%3 != 0: children.append(exchange(state, gap, gap-1))
    if gap%3 != 2: children.append(exchange(state, gap, gap+1))
    return children

def exchange(text, p, q):
    letters = list(text)
    keep = letters[p]
    letters[p] = letters[q]
    letters[q] = keep
    return ''.join(letters)

if __name__ == '__main__':
    print(solve(input().strip()))
