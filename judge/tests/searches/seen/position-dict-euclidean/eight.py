# 状态用字典表示：数字 -> (行, 列)
import heapq
import math

aim = {}
for k in range(1, 9):
    aim[k] = ((k - 1) // 3, (k - 1) % 3)
aim[0] = (2, 2)


def oushi(pos):
    # 欧氏距离
    s = 0.0
    for k in range(1, 9):
        s += math.sqrt((pos[k][0] - aim[k][0]) ** 2 + (pos[k][1] - aim[k][1]) ** 2)
    return s


def bianma(pos):
    return tuple(pos[k] for k in range(9))


first = {}
for i in range(3):
    line = input().split()
    for j in range(3):
        first[int(line[j])] = (i, j)

num = 0
dui = [[oushi(first), num, 0, first]]
bushu = {bianma(first): 0}
while dui:
    f, no, g, now = heapq.heappop(dui)
    if g != bushu[bianma(now)]:
        continue
    if now == aim:
        print(g)
        break
    for k in range(1, 9):
        # 与空格相邻的数字才能动
        if abs(now[k][0] - now[0][0]) + abs(now[k][1] - now[0][1]) == 1:
            new = dict(now)
            new[0], new[k] = now[k], now[0]
            code = bianma(new)
            if code in bushu and bushu[code] <= g + 1:
                continue
            bushu[code] = g + 1
            num += 1
            heapq.heappush(dui, [g + 1 + oushi(new), num, g + 1, new])
