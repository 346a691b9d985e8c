from heapq import heappush, heappop

T = '135702684'
adj = [[1, 3], [0, 2, 4], [1, 5], [0, 4, 6], [1, 3, 5, 7], [2, 4, 8], [3, 7], [4, 6, 8], [5, 7]]

def h(s):
    r = 0
    for c in '12345678':
        a, b = s.find(c), T.find(c)
        r += abs(a//3 - b//3) + abs(a%3 - b%3)
    return r

s = input().strip()
dis = {s: 0}
pq = [(h(s), 0, s)]
while pq:
    f, g, u = heappop(pq)
    if u == T:
        print(g)
        break
    if g > dis[u]: continue
    for p in adj[u.find('0')]:
        v = u.replace('0', 'x').replace(u[p], '0').replace('x', u[p])
        if g + 1 < dis.get(v, 99):
            dis[v] = g + 1
            heappush(pq, (g + 1 + h(v), g + 1, v))
