# -*- coding: utf-8 -*-
# 人工智能导论 实验二
import heapq
import time
import os

mubiao = [[1, 2, 3], [8, 0, 4], [7, 6, 5]]
chushi = None


def zhao(a, v):
    for i in range(3):
        for j in range(3):
            if a[i][j] == v:
                return i, j


WZ = {v: zhao(mubiao, v) for v in range(9)}


def gujia(a):
    s = 0
    for i in range(3):
        for j in range(3):
            if a[i][j] != 0:
                x, y = WZ[a[i][j]]
                s = s + abs(x - i) + abs(y - j)
    return s


def Axing():
    global chushi
    open_biao = [(gujia(chushi), 0, chushi, [])]
    close_biao = set()
    while len(open_biao) > 0:
        f, g, a, lu = heapq.heappop(open_biao)
        if str(a) in close_biao:
            continue
        close_biao.add(str(a))
        if a == mubiao:
            for k, b in enumerate(lu + [a]):
                print("-----第%d步-----" % k)
                for hang in b:
                    print(hang)
            print("搜索成功！共扩展%d个结点，移动%d次" % (len(close_biao), g))
            return
        i, j = zhao(a, 0)
        for x, y in ((i, j - 1), (i - 1, j), (i, j + 1), (i + 1, j)):
            if x in (0, 1, 2) and y in (0, 1, 2):
                b = [hang[:] for hang in a]
                b[i][j] = b[x][y]
                b[x][y] = 0
                if str(b) not in close_biao:
                    heapq.heappush(open_biao, (g + 1 + gujia(b), g + 1, b, lu + [a]))
    print("搜索失败")


while True:
    print("*" * 30)
    print("   1.输入初始状态")
    print("   2.查看目标状态")
    print("   3.开始求解")
    print("   0.退出")
    print("*" * 30)
    try:
        xz = int(input("请选择："))
        if xz == 1:
            chushi = []
            for i in range(3):
                chushi.append(list(map(int, input("第%d行（空格隔开）：" % (i + 1)).split())))
        elif xz == 2:
            print(mubiao)
        elif xz == 3:
            if chushi is None:
                print("请先输入初始状态！")
                continue
            t = time.time()
            Axing()
            print("耗时", time.time() - t)
        elif xz == 0:
            break
    except Exception:
        print("输入有误，请重新输入")
