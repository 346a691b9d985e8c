"""Two A* searches, one from each end, taking turns."""
import heapq
import sys

INF = 10 ** 9


class Side:
    def __init__(self, origin, aim):
        self.aim = {c: (i % 3, i // 3) for i, c in enumerate(aim) if c != "0"}
        self.g = {origin: 0}
        self.heap = [(self.h(origin), origin)]

    def h(self, s):
        t = 0
        for c, (x, y) in self.aim.items():
            i = s.index(c)
            t += abs(i % 3 - x) + abs(i // 3 - y)
        return t

    def bound(self):
        return self.heap[0][0] if self.heap else INF

    def advance(self, other):
        s = heapq.heappop(self.heap)[1]
        meet = self.g[s] + other.g.get(s, INF)
        z = s.index("0")
        for d in [3] * (z < 6) + [-3] * (z > 2) + [1] * (z % 3 < 2) + [-1] * (z % 3 > 0):
            c = s[z + d]
            n = s.replace(c, "_").replace("0", c).replace("_", "0")
            if self.g[s] + 1 < self.g.get(n, INF):
                self.g[n] = self.g[s] + 1
                heapq.heappush(self.heap, (self.g[n] + self.h(n), n))
        return meet


def shortest(a, b):
    one, two = Side(a, b), Side(b, a)
    record = INF
    while max(one.bound(), two.bound()) < record:
        record = min(record, one.advance(two))
        one, two = two, one
    return record


for line in sys.stdin:
    if line.strip():
        print(shortest(line.strip(), "135702684"))
