import copy
import time

goal = [[1, 2, 3], [8, 0, 4], [7, 6, 5]]
opened = []
closed = []


def weizhi(data, num):
    for i in range(3):
        for j in range(3):
            if data[i][j] == num:
                return i, j


class Node(object):
    def __init__(self, data, g, parent):
        self.data = data
        self.g = g
        self.parent = parent
        self.h = 0
        # 曼哈顿距离之和
        for i in range(3):
            for j in range(3):
                x, y = weizhi(goal, data[i][j])
                self.h += abs(x - i) + abs(y - j)
        self.f = self.g + self.h


def jiaru(node):
    for table in (opened, closed):
        for old in table:
            if old.data == node.data:
                if node.g < old.g:
                    table.remove(old)
                    opened.append(node)
                return
    opened.append(node)


def Astar(data):
    opened.append(Node(data, 0, None))
    while opened:
        opened.sort(key=lambda n: n.f)
        cur = opened.pop(0)
        if cur.data == goal:
            return cur
        closed.append(cur)
        x, y = weizhi(cur.data, 0)
        for d in [[0, 1], [0, -1], [1, 0], [-1, 0]]:
            if x + d[0] in range(3) and y + d[1] in range(3):
                t = copy.deepcopy(cur.data)
                t[x][y] = t[x + d[0]][y + d[1]]
                t[x + d[0]][y + d[1]] = 0
                jiaru(Node(t, cur.g + 1, cur))


print("请输入初始状态（每行三个数，空格用0表示）")
begin = []
for r in range(3):
    begin.append([int(v) for v in input("第%d行：" % (r + 1)).split()])
t0 = time.time()
end = Astar(begin)
way = []
while end:
    way.insert(0, end)
    end = end.parent
for n in way:
    for row in n.data:
        print(row)
    print("---------")
print("共移动%d步" % (len(way) - 1))
print("用时：%.3f秒" % (time.time() - t0))
