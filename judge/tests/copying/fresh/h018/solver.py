"""
A* with my own indexed heap (decrease-key), reused from data structures.
"""


class IndexedHeap:
    def __init__(self):
        self.items = []
        self.key = {}
        self.slot = {}

    def __len__(self):
        return len(self.items)

    def _less(self, i, j):
        return self.key[self.items[i]] < self.key[self.items[j]]

    def _exchange(self, i, j):
        a = self.items
        a[i], a[j] = a[j], a[i]
        self.slot[a[i]] = i
        self.slot[a[j]] = j

    def _swim(self, i):
        while i and self._less(i, (i - 1) // 2):
            self._exchange(i, (i - 1) // 2)
            i = (i - 1) // 2

    def _sink(self, i):
        least = i
        for c in (2 * i + 1, 2 * i + 2):
            if c < len(self) and self._less(c, least):
                least = c
        if least != i:
            self._exchange(i, least)
            self._sink(least)

    def update(self, item, key):
        if item not in self.slot:
            self.slot[item] = len(self)
            self.items.append(item)
        self.key[item] = key
        self._swim(self.slot[item])

    def extract(self):
        self._exchange(0, len(self) - 1)
        top = self.items.pop()
        del self.slot[top]
        self._sink(0)
        return top


# a state lists the (row, col) of tile 0, tile 1, ...
def parse(text):
    return tuple(divmod(text.index(str(t)), 3) for t in range(9))


def taxi(p, q):
    return abs(p[0] - q[0]) + abs(p[1] - q[1])


def run(source, sink):
    heap = IndexedHeap()
    heap.update(source, 0)
    g = {source: 0}
    while heap:
        u = heap.extract()
        if u == sink:
            return g[u]
        for t in range(1, 9):
            if taxi(u[0], u[t]) == 1:
                v = (u[t],) + u[1:t] + (u[0],) + u[t + 1:]
                if g.get(v, float("inf")) > g[u] + 1:
                    g[v] = g[u] + 1
                    heap.update(v, g[v] + sum(map(taxi, v[1:], sink[1:])))


print(run(parse(input()), parse("135702684")))
