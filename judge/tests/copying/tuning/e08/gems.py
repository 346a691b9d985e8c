from heapq import heappush, heappop

end = '135702684'
pos = {c: (i // 3, i % 3) for i, c in enumerate(end)}

def h(s):
    return sum(abs(i // 3 - pos[c][0]) + abs(i % 3 - pos[c][1]) for i, c in enumerate(s) if c != '0')

s = input().strip()
d = {s: 0}
q = [(h(s), 0, s)]
while q:
    _, g, u = heappop(q)
    if g > d[u]:
        continue
    if u == end:
        print(g)
        break
    k = u.index('0')
    x, y = divmod(k, 3)
    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= nx < 3 and 0 <= ny < 3:
            t = list(u)
            t[k], t[nx * 3 + ny] = t[nx * 3 + ny], '0'
            v = ''.join(t)
            if g + 1 < d.get(v, 99):
                d[v] = g + 1
                heappush(q, (g + 1 + h(v), g + 1, v))
