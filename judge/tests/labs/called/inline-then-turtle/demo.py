from turtle import *
import heapq, random

END = "123456780"
near = [[k for k in range(9) if abs(k // 3 - z // 3) + abs(k % 3 - z % 3) == 1] for z in range(9)]

def swap(s, k):
    return s.replace("0", "#").replace(s[k], "0").replace("#", s[k])

def w(s):
    return sum(a != b and a != "0" for a, b in zip(s, END))

s0 = END
for _ in range(40):
    s0 = swap(s0, random.choice(near[s0.index("0")]))

first = (w(s0), [s0])
todo = []
heapq.heappush(todo, first)
seen = set()
while todo:
    f, route = heapq.heappop(todo)
    if route[-1] == END:
        break
    if route[-1] not in seen:
        seen.add(route[-1])
        for k in near[route[-1].index("0")]:
            t = swap(route[-1], k)
            heapq.heappush(todo, (len(route) + w(t), route + [t]))

for s in route:
    clear()
    write(s)
done()
