from heapq import heappush, heappop

T = (1, 3, 5, 7, 0, 2, 6, 8, 4)
ADJ = [(1, 3), (0, 2, 4), (1, 5), (0, 4, 6), (1, 3, 5, 7),
       (2, 4, 8), (3, 7), (4, 6, 8), (5, 7)]
where = {v: divmod(i, 3) for i, v in enumerate(T)}

def h(s):
    return sum(abs(i // 3 - where[v][0]) + abs(i % 3 - where[v][1])
               for i, v in enumerate(s) if v)

s = tuple(map(int, input().strip()))
dist = {s: 0}
pq = [(h(s), 0, s)]
while pq:
    _, d, u = heappop(pq)
    if u == T:
        print(d)
        break
    if d > dist[u]:
        continue
    p = u.index(0)
    for q in ADJ[p]:
        v = list(u)
        v[p], v[q] = v[q], 0
        v = tuple(v)
        if d + 1 < dist.get(v, 99):
            dist[v] = d + 1
            heappush(pq, (d + 1 + h(v), d + 1, v))
