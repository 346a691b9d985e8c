import heapq

goal = (1, 3, 5, 7, 0, 2, 6, 8, 4)

def manhattan(state):
    return sum(abs(i // 3 - goal.index(t) // 3) + abs(i % 3 - goal.index(t) % 3)
               for i, t in enumerate(state) if t != 0)

def moves(state):
    blank = state.index(0)
    for step, ok in ((-3, blank > 2), (3, blank < 6), (-1, blank % 3 > 0), (1, blank % 3 < 2)):
        if ok:
            new = list(state)
            new[blank], new[blank + step] = new[blank + step], 0
            yield tuple(new)

def astar(start):
    cost = {start: 0}
    frontier = [(manhattan(start), 0, start)]
    while frontier:
        _, g, state = heapq.heappop(frontier)
        if state == goal:
            return g
        if g == cost[state]:
            for new in moves(state):
                if g + 1 < cost.get(new, float("inf")):
                    cost[new] = g + 1
                    heapq.heappush(frontier, (cost[new] + manhattan(new), cost[new], new))

print(astar(tuple(map(int, input().strip()))))
