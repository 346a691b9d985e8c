import heapq

goal = (1, 3, 5, 7, 0, 2, 6, 8, 4)
row = [1, 0, 1, 0, 2, 0, 2, 1, 2]
col = [1, 0, 2, 1, 2, 2, 0, 0, 1]

def manhattan(state):
    return sum(abs(row[v] - i // 3) + abs(col[v] - i % 3) for i, v in enumerate(state) if v)

def successors(state):
    i = state.index(0)
    for j, ok in ((i - 3, i > 2), (i + 3, i < 6), (i - 1, i % 3 > 0), (i + 1, i % 3 < 2)):
        if ok:
            t = list(state)
            t[i], t[j] = t[j], 0
            yield tuple(t)

def astar(start):
    cost_so_far = {start: 0}
    frontier = [(0, start)]
    while frontier:
        current = heapq.heappop(frontier)[1]
        if current == goal:
            break
        for nxt in successors(current):
            new_cost = cost_so_far[current] + 1
            if nxt not in cost_so_far or new_cost < cost_so_far[nxt]:
                cost_so_far[nxt] = new_cost
                priority = new_cost + manhattan(nxt)
                heapq.heappush(frontier, (priority, nxt))
    return cost_so_far[goal]

print(astar(tuple(int(c) for c in input().strip())))
