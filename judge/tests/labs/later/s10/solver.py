import heapq

def slide(b, m):
    i = b.index(0)
    r = i // 3 + (m == "D") - (m == "U")
    c = i % 3 + (m == "R") - (m == "L")
    if min(r, c) < 0 or max(r, c) > 2:
        return None
    b = list(b)
    b[i], b[r * 3 + c] = b[r * 3 + c], 0
    return b

def far(b):
    return sum(abs(b.index(t + 1) // 3 - t // 3) + abs(b.index(t + 1) % 3 - t % 3) for t in range(8))

def plan(b):
    todo = [(far(b), "", b)]
    cost = {bytes(b): 0}
    while todo:
        f, ms, b = heapq.heappop(todo)
        if f == len(ms):
            return ms
        for m in "UDLR":
            nb = slide(b, m)
            if nb and cost.get(bytes(nb), 99) > len(ms) + 1:
                cost[bytes(nb)] = len(ms) + 1
                heapq.heappush(todo, (len(ms) + 1 + far(nb), ms + m, nb))
