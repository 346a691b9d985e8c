# -*- coding: utf-8 -*-
# 人工智能实验二  A*算法求解八数码
import numpy as np
import heapq
import time


class Node:
    def __init__(self, data, step, parent):
        self.data = data
        self.step = step
        self.parent = parent
        self.f_loss = step + h_func(data)

    def __lt__(self, other):
        if self.f_loss == other.f_loss:
            return self.step > other.step
        return self.f_loss < other.f_loss


def h_func(data):
    # 曼哈顿距离
    s = 0
    d = data.tolist()
    for i in range(3):
        for j in range(3):
            if d[i][j] != 0:
                x, y = end_pos[d[i][j]]
                s += abs(x - i) + abs(y - j)
    return s


def find_zero(num):
    tmp_x, tmp_y = np.where(num == 0)
    return tmp_x[0], tmp_y[0]


def nixu(data):
    a = [v for v in data.flatten() if v != 0]
    n = 0
    for i in range(len(a)):
        for j in range(i):
            if a[j] > a[i]:
                n += 1
    return n


def a_star():
    opened = [Node(start_data, 0, None)]
    closed = {}
    while len(opened) != 0:
        node = heapq.heappop(opened)
        if node.data.tobytes() in closed:
            continue
        if (node.data == end_data).all():
            print('总共扩展节点数:', len(closed))
            return node
        closed[node.data.tobytes()] = 1
        x, y = find_zero(node.data)
        for dx, dy in [(0, -1), (-1, 0), (0, 1), (1, 0)]:
            if 0 <= x + dx <= 2 and 0 <= y + dy <= 2:
                new = np.copy(node.data)
                new[x][y] = new[x + dx][y + dy]
                new[x + dx][y + dy] = 0
                if new.tobytes() not in closed:
                    heapq.heappush(opened, Node(new, node.step + 1, node))


print('请输入初始状态(每行3个数,空格隔开,0表示空位):')
start_data = np.array([list(map(int, input().split())) for _ in range(3)])
print('请输入目标状态:')
end_data = np.array([list(map(int, input().split())) for _ in range(3)])
end_pos = {}
for i in range(3):
    for j in range(3):
        end_pos[int(end_data[i][j])] = (i, j)

if nixu(start_data) % 2 != nixu(end_data) % 2:
    print('该八数码问题无解！')
    exit()
t1 = time.time()
node = a_star()
t2 = time.time()
all_node = []
while node:
    all_node.append(node)
    node = node.parent
for n in reversed(all_node):
    print('step:', n.step, ' f_loss:', n.f_loss)
    print(n.data)
    print('----------')
print('耗时%.4f秒' % (t2 - t1))
