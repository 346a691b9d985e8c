# -*- coding: utf-8 -*-
# 实验二 八数码 A*算法
import copy

target = [[1, 3, 5], [7, 0, 2], [6, 8, 4]]


class Node:
    def __init__(self, data, level, father):
        self.data = data      # 棋盘
        self.level = level    # 深度
        self.father = father  # 父节点
        self.fval = level + juli(data)


# 找某个数字的位置
def find(data, num):
    for i in range(3):
        for j in range(3):
            if data[i][j] == num:
                return i, j


# 曼哈顿距离
def juli(data):
    s = 0
    for num in range(1, 9):
        x1, y1 = find(data, num)
        x2, y2 = find(target, num)
        s = s + abs(x1 - x2) + abs(y1 - y2)
    return s


# 扩展节点
def kuozhan(node):
    children = []
    x, y = find(node.data, 0)
    for p in [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]:
        if p[0] < 0 or p[0] > 2 or p[1] < 0 or p[1] > 2:
            continue
        temp = copy.deepcopy(node.data)
        temp[x][y] = temp[p[0]][p[1]]
        temp[p[0]][p[1]] = 0
        children.append(Node(temp, node.level + 1, node))
    return children


# 判断是否在表中，在就返回下标
def inlist(node, biao):
    for i in range(len(biao)):
        if biao[i].data == node.data:
            return i
    return -1


s = input()
chushi = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
for i in range(9):
    chushi[i // 3][i % 3] = int(s[i])

openlist = [Node(chushi, 0, None)]
closelist = []
while len(openlist) > 0:
    openlist.sort(key=lambda n: n.fval)
    now = openlist.pop(0)
    closelist.append(now)
    # print(now.data, now.fval)
    if now.data == target:
        print(now.level)
        break
    for child in kuozhan(now):
        if inlist(child, closelist) != -1:
            continue
        k = inlist(child, openlist)
        if k == -1:
            openlist.append(child)
        elif child.level < openlist[k].level:
            openlist[k] = child
