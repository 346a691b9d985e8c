# 森林宝石作业
from heapq import heappop, heappush

N = 3
KONG = 0
WUQIONG = 99
MUBIAO = (1, 3, 5, 7, 0, 2, 6, 8, 4)
XIANGLIN = [
    (1, 3),
    (0, 2, 4),
    (1, 5),
    (0, 4, 6),
    (1, 3, 5, 7),
    (2, 4, 8),
    (3, 7),
    (4, 6, 8),
    (5, 7),
]

zuobiao = {}
for xuhao, shuzi in enumerate(MUBIAO):
    zuobiao[shuzi] = divmod(xuhao, N)


def sousuo(qidian):
    """搜索主过程"""
    duilie = [(gujia(qidian), 0, qidian)]
    cishu = 0
    jilu = {qidian: 0}
    while len(duilie) > 0:
        duishou = heappop(duilie)
        qipan = duishou[2]
        bushu = duishou[1]
        cishu += 1
        if MUBIAO == qipan:
            print(bushu)
            return
        if jilu[qipan] >= bushu:
            xin_bushu = 1 + bushu
            kongwei = qipan.index(KONG)
            for weizhi in XIANGLIN[kongwei]:
                xin = yidong(qipan, kongwei, weizhi)
                if jilu.get(xin, WUQIONG) <= xin_bushu:
                    continue
                heappush(duilie, (gujia(xin) + xin_bushu, xin_bushu, xin))
                jilu[xin] = xin_bushu


def dayin(qipan):
    for hang in range(N):
        print(qipan[hang * N:hang * N + N])


def yidong(qipan, kongwei, weizhi):
    """把数字移进空格"""
    fuben = list(qipan)
    fuben[kongwei] = fuben[weizhi]
    fuben[weizhi] = KONG
    return tuple(fuben)


def gujia(qipan):
    """估价"""
    zonghe = 0
    for xuhao, shuzi in enumerate(qipan):
        if shuzi == KONG:
            continue
        hang, lie = zuobiao[shuzi]
        zonghe += abs(lie - xuhao % N) + abs(hang - xuhao // N)
    return zonghe


shuru = input().strip()
sousuo(tuple(int(zifu) for zifu in shuru))
