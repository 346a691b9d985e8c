import turtle, heapq
from dataclasses import dataclass, field

GOAL = (None, 1, 2, 3, 4, 5, 6, 7, 8)

@dataclass(order=True)
class Item:
    f: int
    cells: tuple = field(compare=False)
    clicks: list = field(compare=False, default_factory=list)

class Solver:
    def __init__(self, cells):
        self.cells = tuple(cells)

    def _h(self, cells):
        return sum(abs(i // 3 - GOAL.index(t) // 3) + abs(i % 3 - GOAL.index(t) % 3) for i, t in enumerate(cells) if t)

    def solve(self):
        heap, g = [Item(0, self.cells)], {self.cells: 0}
        while heap:
            it = heapq.heappop(heap)
            if it.cells == GOAL:
                return {"expanded": len(g), "clicks": it.clicks}
            z = it.cells.index(None)
            for k in range(9):
                if abs(k // 3 - z // 3) + abs(k % 3 - z % 3) == 1:
                    c = list(it.cells)
                    c[z], c[k] = c[k], None
                    c = tuple(c)
                    if g.get(c, 99) > len(it.clicks) + 1:
                        g[c] = len(it.clicks) + 1
                        heapq.heappush(heap, Item(g[c] + self._h(c), c, it.clicks + [c[z]]))

pen = turtle.Turtle()
for tile in Solver([8, 6, 7, 2, 5, 4, 3, None, 1]).solve()["clicks"]:
    pen.write(tile)
turtle.done()
