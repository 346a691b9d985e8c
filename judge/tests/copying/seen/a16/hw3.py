import heapq

goal = (1, 3, 5, 7, 0, 2, 6, 8, 4)


def manhattan(state):
    dist = 0
    for i, tile in enumerate(state):
        if tile != 0:
            j = goal.index(tile)
            dist += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
    return dist


def astar(start):
    best = {start: 0}
    heap = [(manhattan(start), 0, start)]
    while heap:
        f, g, state = heapq.heappop(heap)
        if g > best[state]:
            continue
        if state == goal:
            return g
        z = state.index(0)
        for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            x, y = z // 3 + dx, z % 3 + dy
            if 0 <= x < 3 and 0 <= y < 3:
                new = list(state)
                new[z], new[x * 3 + y] = new[x * 3 + y], new[z]
                new = tuple(new)
                if new not in best or g + 1 < best[new]:
                    best[new] = g + 1
                    heapq.heappush(heap, (g + 1 + manhattan(new), g + 1, new))
    return -1


print(astar(tuple(int(c) for c in input().strip())))
