"""A small binary priority queue."""

KEY = 0


class PQueue:
    def __init__(self):
        self.peak = 0
        self.data = []

    def take(self):
        self._flip(-1, 0)
        result = self.data.pop()
        self._sift_down(0)
        return result

    def peek(self):
        return self.data[0] if self.data else None

    def _flip(self, p, q):
        held = self.data[p]
        self.data[p] = self.data[q]
        self.data[q] = held

    def _sift_down(self, at):
        while True:
            chosen = at
            second = at * 2 + 2
            first = at * 2 + 1
            if self.count() > first and self.data[chosen][KEY] > self.data[first][KEY]:
                chosen = first
            if self.count() > second and self.data[chosen][KEY] > self.data[second][KEY]:
                chosen = second
            if at != chosen:
                self._flip(at, chosen)
                at = chosen
            else:
                break

    def put(self, record):
        at = self.count()
        self.data.append(record)
        self.peak = max(self.peak, at)
        while 0 < at:
            above = (at - 1) // 2
            if self.data[at][KEY] < self.data[above][KEY]:
                self._flip(at, above)
                at = above
            else:
                break

    def count(self):
        return len(self.data)
