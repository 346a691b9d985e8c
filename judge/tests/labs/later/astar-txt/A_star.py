# coding=utf-8
# 从input.txt读入：第一行为阶数，之后是初始状态矩阵
import heapq, copy, datetime

BLOCK = []
GOAL = []
direction = [[0, 1], [0, -1], [1, 0], [-1, 0]]
SUM_NODE_NUM = 0


def read_block(path):
    f = open(path, "r")
    n = int(f.readline())
    for i in range(n):
        BLOCK.append([int(x) for x in f.readline().split()])
        GOAL.append([i * n + j + 1 for j in range(n)])
    GOAL[-1][-1] = 0
    f.close()
    return n


def manhattan_dis(b):
    dis = 0
    for i in range(N):
        for j in range(N):
            if b[i][j] == 0: continue
            dis += abs((b[i][j] - 1) // N - i) + abs((b[i][j] - 1) % N - j)
    return dis


def A_start(start, end, time_limit=60):
    global SUM_NODE_NUM
    # 结点: [f, -g, 状态, 编号, 父结点]
    OPEN = [[manhattan_dis(start), 0, start, 0, None]]
    best = {str(start): 0}
    t0 = datetime.datetime.now()
    while len(OPEN):
        top = heapq.heappop(OPEN)
        g, b = -top[1], top[2]
        if b == end:
            return top
        if g > best[str(b)]:
            continue
        for i in range(N):
            for j in range(N):
                if b[i][j] != 0: continue
                for d in direction:
                    x, y = i + d[0], j + d[1]
                    if x < 0 or x >= N or y < 0 or y >= N: continue
                    s = [copy.copy(r) for r in b]
                    s[i][j], s[x][y] = s[x][y], s[i][j]
                    if best.get(str(s), 10000) > g + 1:
                        best[str(s)] = g + 1
                        SUM_NODE_NUM += 1
                        heapq.heappush(OPEN, [g + 1 + manhattan_dis(s), -g - 1, s, SUM_NODE_NUM, top])
        if (datetime.datetime.now() - t0).seconds > time_limit:
            print("超时")
            return None


if __name__ == '__main__':
    N = read_block("./input.txt")
    start_t = datetime.datetime.now()
    r = A_start(BLOCK, GOAL)
    end_t = datetime.datetime.now()
    if r is None:
        print("No road !")
    else:
        length = -r[1]
        stack = []
        while r:
            stack.append(r[2])
            r = r[4]
        while stack:
            print("---------------")
            for line in stack.pop():
                print(line)
        print("length =", length)
        print("time =", (end_t - start_t).total_seconds(), "s")
        print("Nodes =", SUM_NODE_NUM)
