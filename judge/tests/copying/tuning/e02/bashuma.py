# -*- coding: utf-8 -*-
# 人工智能导论 实验二 八数码
import copy

target = [[1, 3, 5], [7, 0, 2], [6, 8, 4]]


class Node:
    def __init__(self, data, father, depth):
        self.data = data        # 当前矩阵
        self.father = father    # 父节点
        self.depth = depth      # 深度 g(n)
        self.value = depth + juli(data)   # f(n)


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
    sons = []
    x, y = find(node.data, 0)
    if x != 0:  # 上
        d = copy.deepcopy(node.data)
        d[x][y] = d[x - 1][y]
        d[x - 1][y] = 0
        sons.append(Node(d, node, node.depth + 1))
    if x != 2:  # 下
        d = copy.deepcopy(node.data)
        d[x][y] = d[x + 1][y]
        d[x + 1][y] = 0
        sons.append(Node(d, node, node.depth + 1))
    if y != 0:  # 左
        d = copy.deepcopy(node.data)
        d[x][y] = d[x][y - 1]
        d[x][y - 1] = 0
        sons.append(Node(d, node, node.depth + 1))
    if y != 2:  # 右
        d = copy.deepcopy(node.data)
        d[x][y] = d[x][y + 1]
        d[x][y + 1] = 0
        sons.append(Node(d, node, node.depth + 1))
    return sons


# 判断是否在表中，在就返回下标
def isin(node, biao):
    for k in range(len(biao)):
        if biao[k].data == node.data:
            return k
    return -1


s = input()
chushi = [[int(s[0]), int(s[1]), int(s[2])],
          [int(s[3]), int(s[4]), int(s[5])],
          [int(s[6]), int(s[7]), int(s[8])]]
opened = [Node(chushi, None, 0)]
closed = []
while len(opened) != 0:
    opened.sort(key=lambda n: n.value)
    now = opened.pop(0)
    closed.append(now)
    if now.data == target:
        print(now.depth)
        break
    for son in kuozhan(now):
        if isin(son, closed) != -1:
            continue
        k = isin(son, opened)
        if k == -1:
            opened.append(son)
        elif son.value < opened[k].value:
            opened[k] = son
