# 作业：森林宝石
import heapq

MUBIAO = '135702684'
KONG = '0'
BIAN = 3


def dayin(qipan):
    for hang in range(BIAN):
        print(qipan[hang * BIAN:(hang + 1) * BIAN])


def gezi_cha(m, n):
    lie = abs(n % BIAN - m % BIAN)
    hang = abs(n // BIAN - m // BIAN)
    return lie + hang


def sousuo(qidian):
    # 优先队列
    dui = [(gujia(qidian), 0, qidian)]
    jilu = {}
    jilu[qidian] = 0
    cishu = 0
    while len(dui) > 0:
        tou = heapq.heappop(dui)
        qipan = tou[2]
        bushu = tou[1]
        cishu += 1
        if bushu <= jilu[qipan]:
            if MUBIAO == qipan:
                return bushu
            xin_bushu = 1 + bushu
            for xin in xiayibu(qipan):
                if xin in jilu and jilu[xin] <= xin_bushu:
                    continue
                zong = gujia(xin) + xin_bushu
                heapq.heappush(dui, (zong, xin_bushu, xin))
                jilu[xin] = xin_bushu


def gujia(qipan):
    # 估价
    shuzi = '12345678'
    k = 0
    he = 0
    while k < len(shuzi):
        he = he + gezi_cha(qipan.index(shuzi[k]), MUBIAO.index(shuzi[k]))
        k += 1
    return he


def xiayibu(qipan):
    jieguo = []
    kongwei = qipan.index(KONG)
    w = 0
    while w < BIAN * BIAN:
        if 1 == gezi_cha(w, kongwei):
            zi = qipan[w]
            linshi = qipan.replace(KONG, '#')
            linshi = linshi.replace(zi, KONG)
            jieguo.append(linshi.replace('#', zi))
        w += 1
    return jieguo


if __name__ == '__main__':
    shuru = input().strip()
    daan = sousuo(shuru)
    print(daan)
