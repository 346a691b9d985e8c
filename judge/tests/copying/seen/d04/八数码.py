# 人工智能导论 实验二
import copy

end = [[1, 3, 5], [7, 0, 2], [6, 8, 4]]


class Node:
    def __init__(self, data, g, father):
        self.data = data
        self.g = g
        self.father = father
        self.f = g + juli(data)


def zhao(data, num):  # 找数字在第几行第几列
    for i in range(3):
        for j in range(3):
            if data[i][j] == num:
                return i, j


def juli(data):  # 曼哈顿距离
    total = 0
    for num in range(1, 9):
        x1, y1 = zhao(data, num)
        x2, y2 = zhao(end, num)
        total += abs(x1 - x2) + abs(y1 - y2)
    return total


def yidong(data, fx):
    x, y = zhao(data, 0)
    new = copy.deepcopy(data)
    if fx == 'up' and x > 0:
        new[x][y], new[x - 1][y] = new[x - 1][y], new[x][y]
    elif fx == 'down' and x < 2:
        new[x][y], new[x + 1][y] = new[x + 1][y], new[x][y]
    elif fx == 'left' and y > 0:
        new[x][y], new[x][y - 1] = new[x][y - 1], new[x][y]
    elif fx == 'right' and y < 2:
        new[x][y], new[x][y + 1] = new[x][y + 1], new[x][y]
    else:
        return None
    return new


def zaibiaozhong(data, biao):
    for i in range(len(biao)):
        if biao[i].data == data:
            return i
    return -1


s = input()
begin = [[int(s[0]), int(s[1]), int(s[2])],
         [int(s[3]), int(s[4]), int(s[5])],
         [int(s[6]), int(s[7]), int(s[8])]]
openlist = [Node(begin, 0, None)]
closelist = []
while openlist != []:
    openlist.sort(key=lambda n: n.f)
    n = openlist.pop(0)
    closelist.append(n)
    if n.data == end:
        print(n.g)
        break
    for fx in ['up', 'down', 'left', 'right']:
        m = yidong(n.data, fx)
        if m == None:
            continue
        if zaibiaozhong(m, closelist) != -1:
            continue
        k = zaibiaozhong(m, openlist)
        if k == -1:
            openlist.append(Node(m, n.g + 1, n))
        else:
            if openlist[k].g > n.g + 1:  # 更新
                openlist[k] = Node(m, n.g + 1, n)
