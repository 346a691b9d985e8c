# -*- coding: utf-8 -*-
# 实验二 森林宝石
from heapq import heappush, heappop

# chushi = "150732684"
# chushi = "817345602"   这个要跑久一点
chushi = "350172684"
mubiao = "135702684"

linju = {0: [1, 3], 1: [0, 2, 4], 2: [1, 5],
         3: [0, 4, 6], 4: [1, 3, 5, 7], 5: [2, 4, 8],
         6: [3, 7], 7: [4, 6, 8], 8: [5, 7]}


def gujia(s):
    he = 0
    for i in range(9):
        if s[i] != "0":
            j = mubiao.find(s[i])
            he += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
    return he


def dayin(s):
    s = s.replace("0", " ")
    for i in (0, 3, 6):
        print("| " + " ".join(s[i:i + 3]) + " |")


fuqin = {chushi: None}
shendu = {chushi: 0}
biao = [(gujia(chushi), chushi)]
while biao:
    f, dangqian = heappop(biao)
    if dangqian == mubiao:
        break
    for k in linju[dangqian.find("0")]:
        shu = dangqian[k]
        xin = dangqian.replace("0", "#").replace(shu, "0").replace("#", shu)
        if shendu[dangqian] + 1 < shendu.get(xin, 999):
            shendu[xin] = shendu[dangqian] + 1
            fuqin[xin] = dangqian
            heappush(biao, (shendu[xin] + gujia(xin), xin))

if mubiao not in fuqin:
    print("找不到")
else:
    print("从目标往回看：")
    p = mubiao
    while p is not None:
        dayin(p)
        p = fuqin[p]
        if p is not None:
            print("    ↑")
