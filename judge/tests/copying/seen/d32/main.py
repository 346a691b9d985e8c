from heapq import heappop, heappush
from tools import MUBIAO, kuozhan, manhadun


def huisu(fu, zt):
    lujing = []
    while zt is not None:
        lujing.append(zt)
        zt = fu[zt]
    return lujing


def sousuo(qidian):
    h0 = manhadun(qidian)
    duilie = [(h0, 0, qidian)]
    fu = {qidian: None}
    daijia = {qidian: 0}
    cishu = 0
    while duilie:
        gujia, bu, zt = heappop(duilie)
        cishu = cishu + 1
        if daijia[zt] >= bu:
            if MUBIAO != zt:
                xinbu = 1 + bu
                for zi in kuozhan(zt):
                    # 没有更优就不管
                    if zi in daijia and daijia[zi] <= xinbu:
                        continue
                    heappush(duilie, (manhadun(zi) + xinbu, xinbu, zi))
                    fu[zi] = zt
                    daijia[zi] = xinbu
            else:
                return bu


if __name__ == '__main__':
    shuru = input().strip()
    jieguo = sousuo(shuru)
    print(jieguo)
