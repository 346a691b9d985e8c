# -*- coding: utf-8 -*-
# 森林宝石
# 思路：open表用字典存 状态->f值，每次取最小的

mb = "135702684"
zuobiao = [(0,0),(0,1),(0,2),(1,0),(1,1),(1,2),(2,0),(2,1),(2,2)]

def nixu(s):
    # 逆序数，判断有没有解
    s = s.replace("0","")
    n = 0
    for i in range(8):
        for j in range(i):
            if s[j] > s[i]:
                n += 1
    return n

def hn(s):
    he = 0
    for i in range(9):
        if s[i] == "0":
            pass
        else:
            p1 = zuobiao[i]
            p2 = zuobiao[mb.index(s[i])]
            he += abs(p1[0]-p2[0])+abs(p1[1]-p2[1])
    return he

def zou(s,fangxiang):
    i = s.index("0")
    x,y = zuobiao[i]
    if fangxiang == "w":
        x -= 1
    elif fangxiang == "s":
        x += 1
    elif fangxiang == "a":
        y -= 1
    else:
        y += 1
    if (x,y) not in zuobiao:
        return ""
    j = zuobiao.index((x,y))
    ls = list(s)
    t = ls[i]
    ls[i] = ls[j]
    ls[j] = t
    return "".join(ls)

cs = input().strip()
if nixu(cs)%2 != nixu(mb)%2:
    print(-1)
else:
    G = {cs:0}
    F = {cs:hn(cs)}
    while True:
        dq = min(F,key=F.get)
        if dq == mb:
            break
        del F[dq]
        for fx in "wsad":
            xin = zou(dq,fx)
            if xin == "":
                continue
            if xin not in G:
                G[xin] = G[dq]+1
                F[xin] = G[xin]+hn(xin)
            elif G[xin] > G[dq]+1:
                G[xin] = G[dq]+1
                F[xin] = G[xin]+hn(xin)
    print(G[mb])
