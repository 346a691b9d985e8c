import heapq
from math import factorial

FACT = [factorial(8 - i) for i in range(9)]
AIM = [1, 3, 5, 7, 0, 2, 6, 8, 4]


def encode(p):
    """康托展开"""
    return sum(FACT[i] * sum(y < x for y in p[i + 1:]) for i, x in enumerate(p))


def decode(k):
    """逆康托展开"""
    rest, p = list(range(9)), []
    for w in FACT:
        q, k = divmod(k, w)
        p.append(rest.pop(q))
    return p


def evaluate(p):
    e = 0
    for r in range(3):
        for c in range(3):
            v = AIM[r * 3 + c]
            if v > 0:
                e += abs(p.index(v) // 3 - r) + abs(p.index(v) % 3 - c)
    return e


def a_star(p):
    n = factorial(9)
    depth = [127] * n
    used = [False] * n
    s, t = encode(p), encode(AIM)
    depth[s] = 0
    q = [s]  # 存 f * n + 编号
    while q and not used[t]:
        u = heapq.heappop(q) % n
        if used[u]:
            continue
        used[u] = True
        p = decode(u)
        z = p.index(0)
        for w in (z - 3, z - 1, z + 1, z + 3):
            if 0 <= w < 9 and (w // 3 == z // 3 or w % 3 == z % 3):
                c = p.copy()
                c[z], c[w] = c[w], c[z]
                v = encode(c)
                if depth[u] + 1 < depth[v]:
                    depth[v] = depth[u] + 1
                    heapq.heappush(q, (depth[v] + evaluate(c)) * n + v)
    return depth[t]


print(a_star([ord(ch) - 48 for ch in input().strip()]))
