# 森林宝石：A* 求最少步数
import heapq

BIAN = 3
KONG = 0
MUBIAO = (1, 3, 5, 7, 0, 2, 6, 8, 4)

zuobiao = []
for hang in range(BIAN):
    for lie in range(BIAN):
        zuobiao.append((hang, lie))
mubiao_wz = {}
for xuhao in range(len(MUBIAO)):
    mubiao_wz[MUBIAO[xuhao]] = zuobiao[xuhao]


def sousuo(qidian, gujia):
    bushu = {qidian: 0}
    zouguo = set()
    zuichang = 0
    chuzhi = gujia(qidian)
    dui = [(chuzhi, qidian)]
    while len(dui) > 0:
        zuichang = max(zuichang, len(dui))
        _, qipan = heapq.heappop(dui)
        if MUBIAO == qipan:
            return bushu[qipan], len(zouguo)
        if qipan not in zouguo:
            zouguo.add(qipan)
            xin = 1 + bushu[qipan]
            for hou in xiayibu(qipan):
                if hou not in bushu or xin < bushu[hou]:
                    heapq.heappush(dui, (gujia(hou) + xin, hou))
                    bushu[hou] = xin
    return None, len(zouguo)


def huan(qipan, m, n):
    fuben = list(qipan)
    zancun = fuben[n]
    fuben[n] = fuben[m]
    fuben[m] = zancun
    return tuple(fuben)


def xiayibu(qipan):
    n = 0
    kongwei = qipan.index(KONG)
    while n < BIAN * BIAN:
        if 1 == juli(zuobiao[kongwei], zuobiao[n]):
            yield huan(qipan, kongwei, n)
        n += 1


def xianshi(qipan):
    for n in range(BIAN):
        print(*qipan[n * BIAN:(n + 1) * BIAN])


def manhadun(qipan):
    he = 0
    for shu, wz in zip(qipan, zuobiao):
        if shu == KONG:
            continue
        he += juli(mubiao_wz[shu], wz)
    return he


def juli(jia, yi):
    heng = abs(yi[1] - jia[1])
    zong = abs(yi[0] - jia[0])
    return heng + zong


if __name__ == "__main__":
    shuru = []
    for zifu in input().strip():
        shuru.append(int(zifu))
    jieguo = sousuo(tuple(shuru), manhadun)
    print(jieguo[0])
