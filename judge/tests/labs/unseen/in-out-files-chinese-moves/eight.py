'''
从 eight.in 读棋盘，结果写到 eight.out
'''
import heapq
from itertools import combinations

FANGXIANG = (('左移', 0, -1), ('右移', 0, 1), ('上移', -1, 0), ('下移', 1, 0))


def youjie(p):
    return sum(a > b for a, b in combinations([v for v in p if v != 9], 2)) % 2 == 0


def juli(p):
    return sum(abs((v - 1) // 3 - k // 3) + abs((v - 1) % 3 - k % 3) for k, v in enumerate(p) if v != 9)


def sousuo(p):
    dui = [(juli(p), 0, p, None)]
    zouguo = {p: 0}
    while True:
        f, g, p, lian = heapq.heappop(dui)
        if f == g:
            break
        hang, lie = divmod(p.index(9), 3)
        for ming, dh, dl in FANGXIANG:
            if 0 <= hang + dh <= 2 and 0 <= lie + dl <= 2:
                q = bytearray(p)
                q[hang * 3 + lie] = p[(hang + dh) * 3 + lie + dl]
                q[(hang + dh) * 3 + lie + dl] = 9
                q = bytes(q)
                if g + 1 < zouguo.get(q, 99):
                    zouguo[q] = g + 1
                    heapq.heappush(dui, (g + 1 + juli(q), g + 1, q, (ming, lian)))
    jieguo = []
    while lian:
        ming, lian = lian
        jieguo.append(ming)
    return jieguo[::-1]


qipan = bytes(int(w) for w in open('eight.in').read().replace('x', '9').split())
with open('eight.out', 'w', encoding='utf-8') as out:
    if youjie(qipan):
        for n, ming in enumerate(sousuo(qipan), 1):
            print('第%d步：x%s' % (n, ming), file=out)
        print('还原完毕', file=out)
    else:
        print('这个棋盘不可能还原', file=out)
