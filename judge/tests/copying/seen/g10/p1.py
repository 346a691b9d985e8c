import sys, heapq

def cost(s):
    # 1..8 的目标位置
    aim = ((0,0), (1,2), (0,1), (2,2), (0,2), (2,0), (1,0), (2,1))
    c = 0
    for n, (r, l) in enumerate(aim, 1):
        at = s.index(n)
        c += abs(at // 3 - r) + abs(at % 3 - l)
    return c

def main():
    first = [int(x) for x in sys.stdin.readline() if x.isdigit()]
    opn = [(cost(first), cost(first), first)]
    seen = {str(first)}
    while opn:
        f, h, s = heapq.heappop(opn)
        if not h:
            return f
        o = s.index(0)
        for d, edge in zip((-1, 1, -3, 3), ("036", "258", "012", "678")):
            if str(o) in edge:
                continue
            t = s.copy()
            t[o] = t[o + d]
            t[o + d] = 0
            if str(t) not in seen:
                seen.add(str(t))
                h2 = cost(t)
                heapq.heappush(opn, (f - h + 1 + h2, h2, t))

print(main())
