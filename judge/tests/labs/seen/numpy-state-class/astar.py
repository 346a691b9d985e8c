import heapq
import time
import numpy as np


class State:
    def __init__(self, mat, parent=None):
        self.mat = mat
        self.parent = parent
        self.g = 0 if parent is None else parent.g + 1
        self.h = int(State.cost[mat.ravel(), State.cells].sum())

    def __lt__(self, other):
        return (self.g + self.h, self.h) < (other.g + other.h, other.h)

    def children(self):
        r, c = divmod(int(self.mat.argmin()), 3)
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < 3 and 0 <= nc < 3:
                m = self.mat.copy()
                m[r, c], m[nr, nc] = m[nr, nc], 0
                yield m


def solve(origin, answer):
    # cost[数字][格子] 预先算好曼哈顿距离，空格不算
    State.cells = np.arange(9)
    State.cost = np.zeros((9, 9), dtype=int)
    for v in range(1, 9):
        r, c = np.argwhere(answer == v)[0]
        State.cost[v] = abs(State.cells // 3 - r) + abs(State.cells % 3 - c)
    open_table = [State(origin)]
    close_table = set()
    while open_table:
        n = heapq.heappop(open_table)
        if n.h == 0:
            return n, len(close_table)
        if n.mat.tobytes() in close_table:
            continue
        close_table.add(n.mat.tobytes())
        for m in n.children():
            if m.tobytes() not in close_table:
                heapq.heappush(open_table, State(m, n))
    return None, len(close_table)


if __name__ == '__main__':
    origin = np.array([[2, 8, 3], [1, 6, 4], [7, 0, 5]])
    answer = np.array([[1, 2, 3], [8, 0, 4], [7, 6, 5]])
    t0 = time.time()
    node, searched = solve(origin, answer)
    path = []
    while node:
        path.append(node.mat)
        node = node.parent
    for m in path[::-1]:
        print(m)
        print('->')
    print('Total steps is %d' % (len(path) - 1) if path else 'No path')
    print('Searched %d states in %.4f s' % (searched, time.time() - t0))
