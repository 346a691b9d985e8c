# -*- coding: utf-8 -*-
# 人工智能 实验二
import heapq, time, os
mubiao = [1,2,3,8,0,4,7,6,5]
chushi = None
fangfa = 2

def h(s):
    t = 0
    for i in range(9):
        if s[i] == 0: continue
        j = mubiao.index(s[i])
        if fangfa == 1:
            t += (i != j)
        else:
            t += abs(i//3-j//3)+abs(i%3-j%3)
    return t

def nixu(s):
    a = [x for x in s if x]
    return sum(a[j] > a[i] for i in range(8) for j in range(i))

def qiujie():
    if nixu(chushi) % 2 != nixu(mubiao) % 2:
        print("该八数码无解！")
        return
    t0 = time.time()
    open_biao = [(h(chushi), 0, chushi, [])]
    close_biao = set()
    while open_biao:
        f, g, s, lu = heapq.heappop(open_biao)
        if str(s) in close_biao: continue
        close_biao.add(str(s))
        if s == mubiao:
            for n, b in enumerate(lu + [s]):
                print("-----第%d步-----" % n)
                print(b[0:3]); print(b[3:6]); print(b[6:9])
            print("扩展节点%d个，用时%.3f秒" % (len(close_biao), time.time()-t0))
            return
        k = s.index(0)
        for d in (-3, 3, -1, 1):
            if not 0 <= k+d < 9 or (d == -1 and k % 3 == 0) or (d == 1 and k % 3 == 2): continue
            x = s[:]
            x[k], x[k+d] = x[k+d], 0
            if str(x) not in close_biao:
                heapq.heappush(open_biao, (g+1+h(x), g+1, x, lu+[s]))

while True:
    os.system('cls')
    print("*********八数码问题*********")
    print("  1.输入初始状态\n  2.选择启发函数\n  3.开始求解\n  4.退出")
    try:
        c = int(input("请选择："))
        if c == 1:
            chushi = [int(x) for x in input("请输入9个数字(空格隔开,0为空):").split()]
            if sorted(chushi) != list(range(9)):
                print("输入不合法"); chushi = None
        elif c == 2:
            fangfa = int(input("1.不在位数 2.曼哈顿距离："))
        elif c == 3:
            if chushi is None: print("请先输入初始状态")
            else: qiujie()
            input("按回车继续...")
        elif c == 4:
            break
    except Exception:
        print("输入有误，请重新输入")
