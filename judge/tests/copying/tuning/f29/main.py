from heapq import heappush, heappop
from rules import ZHONGDIAN, gu_ji, hou_ji

WUJIE = -1


def sou_suo(chushi):
    dui = []
    diyi = (gu_ji(chushi), chushi, 0)
    heappush(dui, diyi)
    fangwen = {chushi}
    cishu = 0
    while dui:
        xiang = heappop(dui)
        bushu = xiang[2]
        zt = xiang[1]
        cishu += 1
        if ZHONGDIAN != zt:
            xin_bushu = 1 + bushu
            for xin in hou_ji(zt):
                if xin in fangwen:
                    continue
                heappush(dui, (gu_ji(xin) + xin_bushu, xin, xin_bushu))
                fangwen.add(xin)
        else:
            return bushu
    return WUJIE


if __name__ == "__main__":
    hang = input()
    daan = sou_suo(hang.strip())
    print(daan)
