import copy

target = [[1, 3, 5], [7, 0, 2], [6, 8, 4]]


class Node:
    def __init__(self, data, level, father):
        self.data = data
        self.level = level
        self.father = father
        self.f = level + distance(data)


def locate(m, v):
    for i in range(3):
        for j in range(3):
            if m[i][j] == v:
                return i, j


def distance(m):
    d = 0
    for v in range(1, 9):
        x1, y1 = locate(m, v)
        x2, y2 = locate(target, v)
        d = d + abs(x1 - x2) + abs(y1 - y2)
    return d


def inlist(m, table):
    for k in range(len(table)):
        if table[k].data == m:
            return k
    return -1


line = input()
first = [[int(line[3 * i + j]) for j in range(3)] for i in range(3)]
opened = [Node(first, 0, None)]   # open表
closed = []                       # close表
while len(opened) > 0:
    opened.sort(key=lambda n: n.f)
    cur = opened.pop(0)
    closed.append(cur)
    if cur.data == target:
        print(cur.level)
        break
    x, y = locate(cur.data, 0)
    for d in [[0, 1], [1, 0], [0, -1], [-1, 0]]:
        if x + d[0] < 0 or x + d[0] > 2 or y + d[1] < 0 or y + d[1] > 2:
            continue
        m = copy.deepcopy(cur.data)
        m[x][y] = m[x + d[0]][y + d[1]]
        m[x + d[0]][y + d[1]] = 0
        if inlist(m, closed) != -1:
            continue
        child = Node(m, cur.level + 1, cur)
        k = inlist(m, opened)
        if k == -1:
            opened.append(child)
        elif opened[k].f > child.f:
            opened[k] = child
