from heapq import heappush, heappop

ADJ = [[1, 3], [0, 2, 4], [1, 5], [0, 4, 6], [1, 3, 5, 7], [2, 4, 8], [3, 7], [4, 6, 8], [5, 7]]
T = "135702684"

def h(s):
    return sum(abs(s.find(d) // 3 - T.find(d) // 3) + abs(s.find(d) % 3 - T.find(d) % 3) for d in "12345678")

s = input().strip()
dist = {s: 0}
pq = [(h(s), 0, s)]
while pq:
    _, d, u = heappop(pq)
    if u == T:
        print(d)
        break
    if d > dist[u]:
        continue
    for k in ADJ[u.find("0")]:
        # swap by replacing
        v = u.replace("0", "x").replace(u[k], "0").replace("x", u[k])
        if d + 1 < dist.get(v, 99):
            dist[v] = d + 1
            heappush(pq, (d + 1 + h(v), d + 1, v))
