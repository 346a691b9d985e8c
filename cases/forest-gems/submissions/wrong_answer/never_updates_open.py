# Fault: a board that is already in the queue never takes a shorter route.
import heapq

goal = "135702684"


def h(s):
    pairs = [(s.index(t), goal.index(t)) for t in "12345678"]
    return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in pairs)


start = input()
seen = {start}
queue = [(h(start), 0, start)]
while queue[0][2] != goal:
    _, minus_g, s = heapq.heappop(queue)
    i = s.index("0")
    for j in range(9):
        if abs(i // 3 - j // 3) + abs(i % 3 - j % 3) == 1:
            t = s.replace("0", "_").replace(s[j], "0").replace("_", s[j])
            if t not in seen:
                seen.add(t)
                heapq.heappush(queue, (1 - minus_g + h(t), minus_g - 1, t))
print(-queue[0][1])
