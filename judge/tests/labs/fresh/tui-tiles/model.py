import heapq
import random


class Tiles:
    HOME = (1, 2, 3, 4, 5, 6, 7, 8, 0)
    VI = dict(h=(0, -1), j=(1, 0), k=(-1, 0), l=(0, 1))  # vim keys ftw

    def __init__(self, cells=HOME):
        self.cells = tuple(cells)

    @classmethod
    def scrambled(cls, n=200):
        t = cls()
        for _ in range(n):
            t = t.slide(random.choice("hjkl")) or t
        return t

    def slide(self, key):
        gap = self.cells.index(0)
        y, x = gap // 3 + self.VI[key][0], gap % 3 + self.VI[key][1]
        if not (0 <= y < 3 > x >= 0):
            return None
        c = list(self.cells)
        c[gap], c[3 * y + x] = c[3 * y + x], 0
        return Tiles(c)

    def taxicab(self):
        return sum(abs((t - 1) % 3 - i % 3) + abs((t - 1) // 3 - i // 3) for i, t in enumerate(self.cells) if t)

    def shortest(self):
        todo, done = [(0, "", self)], set()
        while todo:
            _, keys, t = heapq.heappop(todo)
            if t.cells == self.HOME:
                return keys
            if t.cells not in done:
                done.add(t.cells)
                for k in "hjkl":
                    if (u := t.slide(k)) and u.cells not in done:
                        heapq.heappush(todo, (len(keys) + 1 + u.taxicab(), keys + k, u))
