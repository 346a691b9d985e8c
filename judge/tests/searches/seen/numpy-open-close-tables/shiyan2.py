# -*- coding: utf-8 -*-
# 人工智能导论 实验二 启发式搜索
import numpy as np

target = np.array([[1, 3, 5], [7, 0, 2], [6, 8, 4]])


class State:
    def __init__(self, mat, depth=0, father=None):
        self.mat = mat
        self.depth = depth
        self.father = father
        self.key = mat.tobytes()
        # W(n)：不在位的数码个数
        self.w = int(np.sum((mat != target) & (mat != 0)))

    def cost(self):
        return self.depth + self.w

    def sons(self):
        res = []
        pos = np.argwhere(self.mat == 0)[0]
        x, y = int(pos[0]), int(pos[1])
        for a, b in [(x, y - 1), (x - 1, y), (x, y + 1), (x + 1, y)]:
            if a < 0 or a > 2 or b < 0 or b > 2:
                continue
            m = self.mat.copy()
            m[x, y] = m[a, b]
            m[a, b] = 0
            res.append(State(m, self.depth + 1, self))
        return res


def find(table, s):
    for k in range(len(table)):
        if table[k].key == s.key:
            return k
    return -1


def search(s0):
    openTable = [s0]
    closeTable = []
    while len(openTable) > 0:
        n = openTable.pop(0)
        closeTable.append(n)
        if (n.mat == target).all():
            return n
        for son in n.sons():
            i = find(openTable, son)
            j = find(closeTable, son)
            if i == -1 and j == -1:
                openTable.append(son)
            elif i != -1:
                if son.depth < openTable[i].depth:
                    openTable[i] = son
            elif son.depth < closeTable[j].depth:
                del closeTable[j]  # 放回open表
                openTable.append(son)
        openTable.sort(key=State.cost)
    return None


start = np.array([int(c) for c in input("初始状态：").strip()]).reshape(3, 3)
print()
print("移动步数：", search(State(start)).depth)
