"""
A* 等价于在改过权的图上跑 Dijkstra：
    w'(u, v) = 1 + h(v) - h(u)
对曼哈顿距离来说 w' 只能是 0（移近）或 2（移远）。
答案 = h(起点) + 新图上的最短路。
"""
from indexed_pq import IndexedPQ

FINAL = b"135702684"
ZERO = ord("0")


def away(gem, cell):
    dr, dc = (x - y for x, y in zip(divmod(cell, 3), divmod(FINAL.index(gem), 3)))
    return abs(dr) + abs(dc)


def out_edges(u):
    o = u.index(ZERO)
    same_row = range(o - o % 3, o - o % 3 + 3)
    cells = [c for c in (o - 1, o + 1) if c in same_row]
    cells += [c for c in range(9) if abs(c - o) == 3]
    edges = {}
    for c in cells:
        v = bytearray(u)
        v[o], v[c] = u[c], ZERO
        edges[bytes(v)] = 0 if away(u[c], o) < away(u[c], c) else 2
    return edges


def dijkstra(source, base):
    S = set()
    Q = IndexedPQ()
    Q.insert(source, base)
    while Q:
        u, du = Q.extract_min()
        if u == FINAL:
            return du
        S.add(u)
        for v, w in out_edges(u).items():
            if v in Q:
                Q.decrease_key(v, du + w)
            elif v not in S:
                Q.insert(v, du + w)


if __name__ == "__main__":
    src = input().strip().encode()
    print(dijkstra(src, sum(away(x, src.index(x)) for x in b"12345678")))
