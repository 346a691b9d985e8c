import heapq

def f(state):
    res = 0
    for i, c in enumerate(state):
        if c == '0': continue
        t = end.find(c)
        res += abs(t // 3 - i // 3) + abs(t % 3 - i % 3)
    return res

def astar(start):
    dx = [-1, 0, 1, 0]
    dy = [0, 1, 0, -1]
    heap = [(f(start), start, 0)]
    vis = {start}
    while heap:
        _, state, step = heapq.heappop(heap)
        if state == end:
            return step
        k = state.find('0')
        for i in range(4):
            a, b = k // 3 + dx[i], k % 3 + dy[i]
            if a < 0 or a >= 3 or b < 0 or b >= 3: continue
            l = list(state)
            l[k], l[a * 3 + b] = l[a * 3 + b], l[k]
            t = ''.join(l)
            if t not in vis:  # 判重
                vis.add(t)
                heapq.heappush(heap, (step + 1 + f(t), t, step + 1))
    return -1

end = '135702684'
print(astar(input().strip()))
