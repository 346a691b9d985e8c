from __future__ import annotations
import sys
import heapq
from enum import Enum
from dataclasses import dataclass, field

# 求最少步数
def min_steps(src: Qipan, dst: Qipan) -> int | None:
    pq = [Jiedian(src.manhattan(dst), 0, src)]
    closed: set[Qipan] = set()
    while pq:
        top = heapq.heappop(pq)
        if top.state in closed: continue
        if top.state == dst: return top.g
        closed.add(top.state)
        for son in filter(None, map(top.state.go, Fangxiang)):
            if son not in closed:
                heapq.heappush(pq, Jiedian(top.g+1+son.manhattan(dst),
                                           top.g+1, son))
    return None

@dataclass(order=True)
class Jiedian:
    f: int
    g: int = field(compare=False)
    state: Qipan = field(compare=False)

# 棋盘
@dataclass(frozen=True)
class Qipan:
    text: str

    def manhattan(self, rhs: Qipan) -> int:
        return sum(abs(u-v) for n in '12345678' for u, v in zip(self.xy(n), rhs.xy(n)))

    def go(self, way: Fangxiang) -> Qipan | None:
        i, j = (m+n for m, n in zip(self.xy('0'), way.value))
        if i not in range(3) or j not in range(3): return None
        num = self.text[3*i+j]
        rule = {num: '0', '0': num}
        return Qipan(''.join(rule.get(ch, ch) for ch in self.text))

    def xy(self, num: str) -> tuple[int, int]:
        return divmod(self.text.index(num), 3)

class Fangxiang(Enum):
    SHANG = (-1, 0)
    YOU = (0, 1)
    XIA = (1, 0)
    ZUO = (0, -1)

if __name__ == '__main__':
    print(min_steps(Qipan(sys.stdin.readline().strip()), Qipan('135702684')))
