# 估价函数按教材：f(n) = d(n) + P(n) + 3S(n)
import heapq
from collections import namedtuple

Node = namedtuple('Node', 'f d qipan')
MUBIAO = (1, 2, 3, 8, 0, 4, 7, 6, 5)
QUAN = [0, 1, 2, 5, 8, 7, 6, 3]  # 顺时针一圈


def P(q):
    s = 0
    for n in range(1, 9):
        a, b = q.index(n), MUBIAO.index(n)
        s += abs(a // 3 - b // 3) + abs(a % 3 - b % 3)
    return s


def S(q):
    s = 1 if q[4] else 0
    for k in range(8):
        n = q[QUAN[k]]
        if n and q[QUAN[(k + 1) % 8]] != n % 8 + 1:
            s += 2
    return s


def sousuo(q0):
    biao = [Node(P(q0) + 3 * S(q0), 0, q0)]
    zuihao = {q0: 0}
    while biao:
        n = heapq.heappop(biao)
        if n.d > zuihao[n.qipan]:
            continue
        if n.qipan == MUBIAO:
            return n.d
        z = n.qipan.index(0)
        for t in (z - 1, z - 3, z + 1, z + 3):
            if t < 0 or t > 8 or (t // 3 != z // 3 and t % 3 != z % 3):
                continue
            q = list(n.qipan)
            q[z], q[t] = q[t], q[z]
            q = tuple(q)
            if q not in zuihao or zuihao[q] > n.d + 1:
                zuihao[q] = n.d + 1
                heapq.heappush(biao, Node(n.d + 1 + P(q) + 3 * S(q), n.d + 1, q))


print(sousuo(tuple(map(int, input().strip()))))
