'''
实验一 不同估价函数对A*算法性能的影响
随机生成一个有解的初始状态，分别用三种估价函数求解
'''
import random
import time
import heapq
from prettytable import PrettyTable

target = '123804765'
# 每个位置可以交换的位置
shifts = {0: [1, 3], 1: [0, 2, 4], 2: [1, 5], 3: [0, 4, 6], 4: [1, 3, 5, 7],
          5: [2, 4, 8], 6: [3, 7], 7: [4, 6, 8], 8: [5, 7]}


def parity(s):
    s = s.replace('0', '')
    return sum(s[i] > s[j] for i in range(8) for j in range(i + 1, 8)) % 2


def h1(s):  # 不在位数
    return sum(a != b and a != '0' for a, b in zip(s, target))


def h2(s):  # 欧氏距离
    return sum(((i // 3 - target.find(c) // 3) ** 2 + (i % 3 - target.find(c) % 3) ** 2) ** 0.5
               for i, c in enumerate(s) if c != '0')


def h3(s):  # 曼哈顿距离
    return sum(abs(i // 3 - target.find(c) // 3) + abs(i % 3 - target.find(c) % 3)
               for i, c in enumerate(s) if c != '0')


def Astar(src, h):
    deep = {src: 0}
    father = {src: None}
    OPEN = [(h(src), src)]
    CLOSED = set()
    while OPEN:
        _, cur = heapq.heappop(OPEN)
        if cur == target:
            break
        if cur in CLOSED:
            continue
        CLOSED.add(cur)
        z = cur.find('0')
        for k in shifts[z]:
            new = cur.replace('0', '*').replace(cur[k], '0').replace('*', cur[k])
            if new not in deep or deep[new] > deep[cur] + 1:
                deep[new] = deep[cur] + 1
                father[new] = cur
                heapq.heappush(OPEN, (deep[new] + h(new), new))
    steps = []
    while cur:
        steps.append(cur)
        cur = father[cur]
    steps.reverse()
    return steps, len(CLOSED), len(deep)


def create():
    while True:
        a = list('012345678')
        random.shuffle(a)
        if parity(''.join(a)) == parity(target):
            return ''.join(a)


if __name__ == "__main__":
    src = create()
    print('初始状态：', src, ' 目标状态：', target)
    tb = PrettyTable(['估价函数', '扩展节点', '生成节点', '步数', '时间/s'])
    for name, h in (('不在位数', h1), ('欧氏距离', h2), ('曼哈顿距离', h3)):
        t = time.perf_counter()
        steps, a, b = Astar(src, h)
        tb.add_row([name, a, b, len(steps) - 1, round(time.perf_counter() - t, 3)])
    for i, s in enumerate(steps):
        print('第' + str(i) + '步')
        print(s[:3] + '\n' + s[3:6] + '\n' + s[6:])
    print(tb)
