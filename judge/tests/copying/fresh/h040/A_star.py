import heapq

def get_h(s):
    pos = {1: 0, 3: 1, 5: 2, 7: 3, 2: 5, 6: 6, 8: 7, 4: 8}
    h = 0
    for k, v in pos.items():
        h += abs(s.index(k) // 3 - v // 3) + abs(s.index(k) % 3 - v % 3)
    return h

def A_star(s):
    open_ = [[get_h(s), 0, s]]
    close = set()
    while open_:
        f, g, s = heapq.heappop(open_)
        if f == g:          # h为0就是目标
            return g
        close.add(tuple(s))
        i = s.index(0)
        for m in (-3, 3, -1, 1):
            if i + m < 0 or i + m > 8:
                continue
            if (m == -1 and i % 3 == 0) or (m == 1 and i % 3 == 2):
                continue
            t = s[:]
            t[i], t[i + m] = t[i + m], t[i]
            if tuple(t) not in close:
                heapq.heappush(open_, [g + 1 + get_h(t), g + 1, t])

s = list(map(int, input().strip()))
print(A_star(s))
