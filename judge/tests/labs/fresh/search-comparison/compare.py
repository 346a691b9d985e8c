"""
Compares uninformed and informed search on the 8 puzzle (for part c of the report)
"""
import time
import heapq
from collections import deque
import matplotlib.pyplot as plt

GOAL_STATE = "123456780"


def get_neighbors(s):
    i = s.find("0")
    js = []
    if i >= 3: js.append(i - 3)
    if i <= 5: js.append(i + 3)
    if i % 3 != 0: js.append(i - 1)
    if i % 3 != 2: js.append(i + 1)
    return [s.translate(str.maketrans("0" + s[j], s[j] + "0")) for j in js]


def backtrack(parents):
    p = [GOAL_STATE]
    while parents[p[-1]]:
        p.append(parents[p[-1]])
    return p[::-1]


def dfs(start):
    stack, parents = [start], {start: None}
    while stack:
        s = stack.pop()
        if s == GOAL_STATE:
            return backtrack(parents), len(parents)
        for n in get_neighbors(s):
            if n not in parents:
                parents[n] = s
                stack.append(n)


def bfs(start):
    q, parents = deque([start]), {start: None}
    while q:
        s = q.popleft()
        if s == GOAL_STATE:
            return backtrack(parents), len(parents)
        for n in get_neighbors(s):
            if n not in parents:
                parents[n] = s
                q.append(n)


def iddfs(start):
    seen = [0]

    def dls(path, limit):
        seen[0] += 1
        if path[-1] == GOAL_STATE:
            return path
        if limit:
            for n in get_neighbors(path[-1]):
                if n not in path:
                    r = dls(path + [n], limit - 1)
                    if r:
                        return r

    for limit in range(50):
        r = dls([start], limit)
        if r:
            return r, seen[0]


def manhattan(s):
    d = 0
    for i, ch in enumerate(s):
        if ch != "0":
            j = GOAL_STATE.find(ch)
            d += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
    return d


def a_star(start):
    pq, parents, g = [(0, start)], {start: None}, {start: 0}
    while pq:
        s = heapq.heappop(pq)[1]
        if s == GOAL_STATE:
            return backtrack(parents), len(parents)
        for n in get_neighbors(s):
            if n not in g or g[s] + 1 < g[n]:
                g[n], parents[n] = g[s] + 1, s
                heapq.heappush(pq, (g[n] + manhattan(n), n))


if __name__ == "__main__":
    start = input("Initial state (e.g. 413726580): ").strip()
    names, counts = [], []
    print("{:<10}{:>10}{:>12}{:>10}".format("Algorithm", "Moves", "Nodes", "Time(s)"))
    for name, fn in [("DFS", dfs), ("BFS", bfs), ("IDDFS", iddfs), ("A*", a_star)]:
        t0 = time.perf_counter()
        path, nodes = fn(start)
        print("{:<10}{:>10}{:>12}{:>10.3f}".format(name, len(path) - 1, nodes, time.perf_counter() - t0))
        names.append(name)
        counts.append(nodes)
    plt.bar(names, counts)
    plt.yscale("log")
    plt.ylabel("nodes generated")
    plt.show()
