import heapq


class Frontier:
    """Priority queue that drops outdated entries by itself."""

    def __init__(self, h):
        self._h = h
        self._heap = []
        self._entry = {}

    def relax(self, x, g):
        prev = self._entry.get(x)
        if prev:
            if prev[1] <= g:
                return
            prev[3] = False
        self._entry[x] = e = [g + self._h(x), g, x, True]
        heapq.heappush(self._heap, e)

    def __iter__(self):
        while self._heap:
            _, g, x, alive = heapq.heappop(self._heap)
            if alive:
                yield x, g
