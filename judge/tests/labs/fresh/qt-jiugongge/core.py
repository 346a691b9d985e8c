import heapq

MUBIAO = [1, 3, 5, 7, 0, 2, 6, 8, 4]
MAX_NODE = 500  # 防止界面卡死


def pingjia(a):
    return sum(abs(i // 3 - MUBIAO.index(x) // 3) + abs(i % 3 - MUBIAO.index(x) % 3) for i, x in enumerate(a) if x > 0)


def astar(a):
    opens = [(pingjia(a), [a])]
    closes = set()
    while opens and len(closes) < MAX_NODE:
        p = heapq.heappop(opens)[1]
        a = p[-1]
        if a == MUBIAO:
            return p
        if tuple(a) in closes:
            continue
        closes.add(tuple(a))
        r, c = divmod(a.index(0), 3)
        for x, y in [(r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)]:
            if 0 <= x < 3 and 0 <= y < 3:
                b = a.copy()
                b[r * 3 + c], b[x * 3 + y] = b[x * 3 + y], 0
                heapq.heappush(opens, (len(p) + pingjia(b), p + [b]))
    return None
