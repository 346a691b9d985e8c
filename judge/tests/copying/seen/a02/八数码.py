# -*- coding: utf-8 -*-
# 人工智能导论 实验二
import copy

end_state = [[1, 3, 5], [7, 0, 2], [6, 8, 4]]


class Node:
    def __init__(self, data, father, deep):
        self.data = data        # 3*3矩阵
        self.father = father    # 父节点
        self.deep = deep        # 深度
        self.value = deep + distance(data)


# 找某个数字的位置
def locate(data, num):
    for i in range(3):
        for j in range(3):
            if data[i][j] == num:
                return i, j


# 启发函数
def distance(data):
    d = 0
    for num in range(1, 9):
        x1, y1 = locate(data, num)
        x2, y2 = locate(end_state, num)
        d = d + abs(x1 - x2) + abs(y1 - y2)
    return d


# 判断在不在表里，在就返回下标
def in_table(node, table):
    for k in range(len(table)):
        if table[k].data == node.data:
            return k
    return -1


# 扩展节点
def expand(node):
    sons = []
    x, y = locate(node.data, 0)
    for step in [[0, 1], [0, -1], [1, 0], [-1, 0]]:
        a = x + step[0]
        b = y + step[1]
        if a < 0 or a > 2 or b < 0 or b > 2:
            continue
        temp = copy.deepcopy(node.data)
        temp[x][y] = temp[a][b]
        temp[a][b] = 0
        sons.append(Node(temp, node, node.deep + 1))
    return sons


s = input()
begin_state = [[int(s[i * 3 + j]) for j in range(3)] for i in range(3)]
opened = [Node(begin_state, None, 0)]
closed = []
while len(opened) != 0:
    opened.sort(key=lambda n: n.value)
    now = opened.pop(0)
    closed.append(now)
    if now.data == end_state:
        print(now.deep)
        break
    for son in expand(now):
        if in_table(son, closed) != -1:
            continue
        p = in_table(son, opened)
        if p == -1:
            opened.append(son)
        elif son.value < opened[p].value:
            opened[p] = son
