import heapq
from settings import *


class AI:
    """自动求解"""

    def __init__(self, blocks):
        self.blocks = tuple(blocks)
        self.table = [[abs(p // 3 - TARGET.index(v) // 3) + abs(p % 3 - TARGET.index(v) % 3) if v else 0
                       for p in range(9)] for v in range(9)]

    @staticmethod
    def around(p):
        return [q for q in range(9) if abs(q // 3 - p // 3) + abs(q % 3 - p % 3) == 1]

    def get_clicks(self):
        # 返回依次要点击的格子下标
        heap, close = [(0, (), self.blocks)], set()
        while heap:
            _, clicks, b = heapq.heappop(heap)
            if list(b) == TARGET:
                return list(clicks)
            if b in close:
                continue
            close.add(b)
            z = b.index(0)
            for q in self.around(z):
                c = list(b)
                c[z], c[q] = c[q], 0
                h = sum(self.table[v][p] for p, v in enumerate(c))
                heapq.heappush(heap, (len(clicks) + 1 + h, clicks + (q,), tuple(c)))
