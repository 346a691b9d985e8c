import heapq

TARGET = (1, 3, 5, 7, 0, 2, 6, 8, 4)
MOVES = [[1, 3], [0, 2, 4], [1, 5], [0, 4, 6], [1, 3, 5, 7], [2, 4, 8], [3, 7], [4, 6, 8], [5, 7]]


def manhattan(state):
    total = 0
    for i, v in enumerate(state):
        if v > 0:
            j = TARGET.index(v)
            total += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
    return total


def solve(start):
    frontier = [(manhattan(start), 0, start)]
    seen = {start}
    while frontier:
        f, steps, state = heapq.heappop(frontier)
        if state == TARGET:
            return steps
        zero = state.index(0)
        for m in MOVES[zero]:
            new = list(state)
            new[zero], new[m] = new[m], new[zero]
            new = tuple(new)
            if new not in seen:
                seen.add(new)
                heapq.heappush(frontier, (steps + 1 + manhattan(new), steps + 1, new))


print(solve(tuple(map(int, input().strip()))))
