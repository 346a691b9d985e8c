from heapq import heappush, heappop

T = '135702684'
P = {c: divmod(i, 3) for i, c in enumerate(T)}

def h(s):
    r = 0
    for i, c in enumerate(s):
        if c != '0':
            r += abs(P[c][0] - i // 3) + abs(P[c][1] - i % 3)
    return r

s = input().strip()
d = {s: 0}
q = [(h(s), 0, s)]
while q:
    f, g, u = heappop(q)
    if g > d[u]: continue
    if u == T:
        print(g)
        break
    i = u.find('0')
    x, y = divmod(i, 3)
    for a, b in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
        if 0 <= a < 3 and 0 <= b < 3:
            v = list(u)
            v[i], v[a*3+b] = v[a*3+b], v[i]
            v = ''.join(v)
            if g + 1 < d.get(v, 99):
                d[v] = g + 1
                heappush(q, (g + 1 + h(v), g + 1, v))
