import heapq


def solve(start, goal):
    """A shortest list of boards from start to goal, by A* with the Manhattan distance."""
    home = {t: divmod(i, 3) for i, t in enumerate(goal)}

    def h(b):
        return sum(abs(i // 3 - home[t][0]) + abs(i % 3 - home[t][1]) for i, t in enumerate(b) if t)

    todo, done = [(h(start), 0, [start])], set()
    while todo:
        _, g, path = heapq.heappop(todo)
        b = path[-1]
        if b == goal:
            return path
        if b in done:
            continue
        done.add(b)
        z = b.index(0)
        for n in [z - 3] * (z > 2) + [z + 3] * (z < 6) + [z - 1] * (z % 3 > 0) + [z + 1] * (z % 3 < 2):
            c = list(b)
            c[z], c[n] = c[n], 0
            c = tuple(c)
            heapq.heappush(todo, (g + 1 + h(c), g + 1, path + [c]))


import time

start = tuple(map(int, input("Nine numbers with spaces: ").split()))
began = time.time()
if sum(a > b > 0 for i, a in enumerate(start) for b in start[i:]) % 2 == 0:
    exit(print("No solution"))
path = solve(start, (1, 2, 3, 4, 5, 6, 7, 8, 0))
print("Search time: %.4fs" % (time.time() - began))
