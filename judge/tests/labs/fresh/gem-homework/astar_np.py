import numpy as np
import heapq
import datetime


class State:
    def __init__(self, state, directionFlag=None, parent=None, depth=0):
        self.state = state
        self.directionFlag = directionFlag
        self.parent = parent
        self.depth = depth
        self.f = depth + self.getH()

    def getH(self):
        # 曼哈顿距离，空格不算
        h = 0
        for i, v in enumerate(self.state.flatten().tolist()):
            if v:
                k = State.pos[v]
                h += abs(i // 3 - k // 3) + abs(i % 3 - k % 3)
        return h

    def __lt__(self, other):
        return (self.f, -self.depth) < (other.f, -other.depth)

    def nextStep(self):
        r, c = np.where(self.state == 0)
        r, c = int(r[0]), int(c[0])
        sub = []
        for name, (dr, dc) in {'上': (-1, 0), '下': (1, 0), '左': (0, -1), '右': (0, 1)}.items():
            if 0 <= r + dr < 3 and 0 <= c + dc < 3:
                s = self.state.copy()
                s[r, c] = s[r + dr, c + dc]
                s[r + dr, c + dc] = 0
                sub.append(State(s, name, self, self.depth + 1))
        return sub

    def solve(self):
        openTable = [self]
        closeTable = set()
        steps = 0
        while openTable:
            n = heapq.heappop(openTable)
            if (n.state == State.answer).all():
                path = []
                while n.parent is not None:
                    path.append(n)
                    n = n.parent
                return path[::-1], steps
            if n.state.tobytes() in closeTable:
                continue
            closeTable.add(n.state.tobytes())
            steps += 1
            for s in n.nextStep():
                if s.state.tobytes() not in closeTable:
                    heapq.heappush(openTable, s)
        return None, None


if __name__ == '__main__':
    State.answer = np.array([[1, 3, 5], [7, 0, 2], [6, 8, 4]])
    State.pos = np.argsort(State.answer.flatten()).tolist()
    # originState = State(np.array([[1, 3, 5], [7, 2, 0], [6, 8, 4]]))
    originState = State(np.array([[1, 5, 0], [7, 3, 2], [6, 8, 4]]))
    t1 = datetime.datetime.now()
    path, steps = originState.solve()
    if path is not None:
        for node in path:
            print('空格向' + node.directionFlag)
            print(node.state)
            print('->')
        print("Total steps is %d" % steps)
    print(datetime.datetime.now() - t1)
