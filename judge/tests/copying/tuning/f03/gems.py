# 人工智能导论 实验二 A*算法
import copy

target = [[1, 3, 5], [7, 0, 2], [6, 8, 4]]


class State:
    def __init__(self, matrix, depth, father):
        self.matrix = matrix
        self.depth = depth
        self.father = father
        self.score = depth + distance(matrix)


# 找数字num的行列
def locate(matrix, num):
    for i in range(3):
        for j in range(3):
            if matrix[i][j] == num:
                return i, j


# 曼哈顿距离
def distance(matrix):
    d = 0
    for num in range(1, 9):
        x1, y1 = locate(matrix, num)
        x2, y2 = locate(target, num)
        d = d + abs(x1 - x2) + abs(y1 - y2)
    return d


def expand(state):
    sons = []
    x, y = locate(state.matrix, 0)
    for a, b in [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]:
        if a in (0, 1, 2) and b in (0, 1, 2):
            m = copy.deepcopy(state.matrix)
            m[x][y] = m[a][b]
            m[a][b] = 0
            sons.append(State(m, state.depth + 1, state))
    return sons


# 在表里返回下标，不在返回-1
def in_table(state, table):
    for i in range(len(table)):
        if table[i].matrix == state.matrix:
            return i
    return -1


s = input()
begin = []
for i in range(3):
    begin.append([int(s[3 * i]), int(s[3 * i + 1]), int(s[3 * i + 2])])

open_table = [State(begin, 0, None)]
close_table = []
while len(open_table) != 0:
    open_table.sort(key=lambda t: t.score)
    now = open_table.pop(0)
    close_table.append(now)
    if now.matrix == target:
        print(now.depth)
        break
    for son in expand(now):
        if in_table(son, close_table) != -1:
            continue
        p = in_table(son, open_table)
        if p == -1:
            open_table.append(son)
        elif son.depth < open_table[p].depth:
            open_table[p] = son  # 更新
