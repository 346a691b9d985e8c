import heapq

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def neighbours(state):
    i = state.index(0)
    for j in (i - 3, i + 3, i - 1, i + 1):
        if 0 <= j < 9 and (j // 3 == i // 3 or j % 3 == i % 3):
            s = list(state)
            s[i], s[j] = s[j], s[i]
            yield tuple(s)


def heuristic(state):
    return sum(abs(i % 3 - (v - 1) % 3) + abs(i // 3 - (v - 1) // 3) for i, v in enumerate(state) if v != 0)


def solve(start):
    """Returns (list of states, number of expanded nodes)"""
    open_set = [(heuristic(start), 0, start, None)]
    came_from = {}
    while open_set:
        _, g, cur, parent = heapq.heappop(open_set)
        if cur in came_from:
            continue
        came_from[cur] = parent
        if cur == GOAL:
            path = []
            while cur:
                path.append(cur)
                cur = came_from[cur]
            return path[::-1], len(came_from)
        for n in neighbours(cur):
            if n not in came_from:
                heapq.heappush(open_set, (g + 1 + heuristic(n), g + 1, n, cur))
    return None, len(came_from)
