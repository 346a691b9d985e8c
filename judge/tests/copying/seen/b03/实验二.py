# -*- coding: utf-8 -*-
# 人工智能导论 实验二 A*算法
import copy

target = [[1, 3, 5], [7, 0, 2], [6, 8, 4]]


class Node:
    def __init__(self, data, level, father):
        self.data = data        # 二维列表
        self.level = level      # 深度，即g(n)
        self.father = father    # 父节点
        self.fn = level + juli(data)


# 找某个数字的坐标
def find(data, num):
    for i in range(3):
        for j in range(3):
            if data[i][j] == num:
                return i, j


# 曼哈顿距离
def juli(data):
    sum = 0
    for num in range(1, 9):
        x1, y1 = find(data, num)
        x2, y2 = find(target, num)
        sum = sum + abs(x1 - x2) + abs(y1 - y2)
    return sum


# 扩展子节点
def kuozhan(node):
    children = []
    x, y = find(node.data, 0)
    if x > 0:  # 上
        t = copy.deepcopy(node.data)
        t[x][y] = t[x - 1][y]
        t[x - 1][y] = 0
        children.append(Node(t, node.level + 1, node))
    if x < 2:  # 下
        t = copy.deepcopy(node.data)
        t[x][y] = t[x + 1][y]
        t[x + 1][y] = 0
        children.append(Node(t, node.level + 1, node))
    if y > 0:  # 左
        t = copy.deepcopy(node.data)
        t[x][y] = t[x][y - 1]
        t[x][y - 1] = 0
        children.append(Node(t, node.level + 1, node))
    if y < 2:  # 右
        t = copy.deepcopy(node.data)
        t[x][y] = t[x][y + 1]
        t[x][y + 1] = 0
        children.append(Node(t, node.level + 1, node))
    return children


# 判断是否在表中，在就返回下标
def isin(node, table):
    for i in range(len(table)):
        if table[i].data == node.data:
            return i
    return -1


line = input()
first = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
for i in range(9):
    first[i // 3][i % 3] = int(line[i])

open_list = [Node(first, 0, None)]
close_list = []
while len(open_list) != 0:
    open_list.sort(key=lambda n: n.fn)
    now = open_list.pop(0)
    close_list.append(now)
    # print(now.data, now.fn)
    if now.data == target:
        print(now.level)
        break
    for child in kuozhan(now):
        if isin(child, close_list) != -1:
            continue
        k = isin(child, open_list)
        if k == -1:
            open_list.append(child)
        elif child.fn < open_list[k].fn:
            open_list[k] = child
