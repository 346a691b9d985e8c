import os
import random
import time
from queue import PriorityQueue, Queue

GOAL = "123456780"
start = None


def show(s):
    print("+---+---+---+")
    for i in (0, 3, 6):
        print("| " + " | ".join(s[i:i + 3]).replace("0", " ") + " |")
        print("+---+---+---+")


def youjie(s):
    t = [c for c in s if c != "0"]
    return len([1 for i in range(8) for j in range(i) if t[j] > t[i]]) % 2 == 0


def kuozhan(s):
    p = s.index("0")
    r = []
    for d in (-3, 3, -1, 1):
        q = p + d
        if q < 0 or q > 8 or (abs(d) == 1 and q // 3 != p // 3):
            continue
        a = list(s)
        a[p], a[q] = a[q], a[p]
        r.append("".join(a))
    return r


def gujia(s):
    v = 0
    for k in "12345678":
        a, b = s.index(k), GOAL.index(k)
        v += abs(a // 3 - b // 3) + abs(a % 3 - b % 3)
    return v


def bfs(s):
    q = Queue()
    q.put(s)
    pre = {s: ""}
    while GOAL not in pre:
        u = q.get()
        for v in kuozhan(u):
            if v not in pre:
                pre[v] = u
                q.put(v)
    return pre


def astar(s):
    q = PriorityQueue()
    q.put((gujia(s), 0, s, ""))
    pre = {}
    while GOAL not in pre:
        f, g, u, fa = q.get()
        if u in pre:
            continue
        pre[u] = fa
        for v in kuozhan(u):
            if v not in pre:
                q.put((g + 1 + gujia(v), g + 1, v, u))
    return pre


def run(fun):
    if start is None:
        print("请先设置初始状态！")
        return
    if not youjie(start):
        print("逆序数为奇数，目标状态不可达")
        return
    t = time.time()
    pre = fun(start)
    t = time.time() - t
    lu = [GOAL]
    while pre[lu[0]]:
        lu.insert(0, pre[lu[0]])
    print("求解成功！访问结点%d个，路径长度%d，用时%.1fms" % (len(pre), len(lu) - 1, t * 1000))
    if input("是否显示移动过程(y/n)：") == "y":
        for s in lu:
            show(s)
            print()


while True:
    print("=========八数码问题=========")
    print("   1.手动输入初始状态")
    print("   2.随机生成初始状态")
    print("   3.广度优先搜索")
    print("   4.A*搜索")
    print("   0.退出")
    print("============================")
    op = input("请选择：")
    if op == "1":
        x = input("请输入9位数字（如123405786）：").strip()
        if sorted(x) != list("012345678"):
            print("输入有误")
        else:
            start = x
            show(start)
    elif op == "2":
        start = "".join(random.sample(GOAL, 9))
        show(start)
    elif op == "3":
        run(bfs)
    elif op == "4":
        run(astar)
    elif op == "0":
        break
    else:
        print("没有这个选项")
