import numpy as np
import heapq
import matplotlib.pyplot as plt

class State:
    def __init__(self, m, parent=None):
        self.m = m
        self.parent = parent
        self.g = parent.g + 1 if parent else 0
        self.f = self.g
        for p, v in enumerate(m.ravel().tolist()):
            if v != 0:
                self.f += abs(p // 3 - weizhi[v][0]) + abs(p % 3 - weizhi[v][1])
    def __lt__(self, other):
        return (self.f, -self.g) < (other.f, -other.g)

start = np.array([[3, 5, 2],
                  [1, 7, 4],
                  [6, 0, 8]])   # 初始状态，在这里改
end = np.array([[1, 3, 5],
                [7, 0, 2],
                [6, 8, 4]])
weizhi = {int(end[i, j]): (i, j) for i in range(3) for j in range(3)}

OPEN = [State(start)]
CLOSED = set()
sizes = []
ans = None
while len(OPEN) > 0:
    n = heapq.heappop(OPEN)
    if n.m.tobytes() in CLOSED:
        continue
    CLOSED.add(n.m.tobytes())
    sizes.append(len(OPEN))
    if (n.m == end).all():
        ans = n
        break
    x, y = np.argwhere(n.m == 0)[0]
    for a, b in [(x, y-1), (x-1, y), (x, y+1), (x+1, y)]:
        if 0 <= a <= 2 and 0 <= b <= 2:
            t = n.m.copy()
            t[x, y] = t[a, b]
            t[a, b] = 0
            if t.tobytes() not in CLOSED:
                heapq.heappush(OPEN, State(t, n))
if ans is None:
    print('搜索失败')
else:
    road = []
    while ans:
        road.insert(0, ans)
        ans = ans.parent
    for r in road:
        print(r.m, ' f =', r.f)
        print('   ↓')
    print('宝石归位! 一共移动了', len(road) - 1, '次')
plt.plot(sizes)
plt.title('open表大小')
plt.show()
