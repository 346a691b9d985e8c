from heapq import heappush, heappop

goal = '135702684'
adj = [[1, 3], [0, 2, 4], [1, 5], [0, 4, 6], [1, 3, 5, 7],
       [2, 4, 8], [3, 7], [4, 6, 8], [5, 7]]

def h(s):
    d = 0
    for i, c in enumerate(s):
        if c != '0':
            j = goal.index(c)
            d += abs(i//3 - j//3) + abs(i%3 - j%3)
    return d

start = input().strip()
best = {start: 0}
pq = [(h(start), 0, start)]
while pq:
    f, g, s = heappop(pq)
    if g > best[s]:
        continue
    if s == goal:
        print(g)
        break
    for k in adj[s.index('0')]:
        t = s.replace('0', 'x').replace(s[k], '0').replace('x', s[k])
        if t not in best or g + 1 < best[t]:
            best[t] = g + 1
            heappush(pq, (g + 1 + h(t), g + 1, t))
