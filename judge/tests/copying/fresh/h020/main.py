import heapq

def f(state):
    res = 0
    for i in range(9):
        if state[i] == '0': continue
        t = end.find(state[i])
        res += abs(t // 3 - i // 3) + abs(t % 3 - i % 3)
    return res

start, end = input().strip(), '135702684'
d = {start: 0}
heap = [(f(start), start)]
dx, dy = [-1, 0, 1, 0], [0, 1, 0, -1]
while heap:
    _, state = heapq.heappop(heap)
    if state == end: break
    step = d[state]
    k = state.find('0')
    x, y = k // 3, k % 3
    for i in range(4):
        a, b = x + dx[i], y + dy[i]
        if a < 0 or a >= 3 or b < 0 or b >= 3: continue
        s = list(state)
        s[k], s[a * 3 + b] = s[a * 3 + b], s[k]
        s = ''.join(s)
        if s not in d or d[s] > step + 1:
            d[s] = step + 1
            heapq.heappush(heap, (d[s] + f(s), s))
print(d[end])
