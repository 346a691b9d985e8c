import heapq

TARGET = "135702684"

def get_h(state):
    # 估价函数
    res = 0
    for i, ch in enumerate(state):
        if ch != '0':
            t = TARGET.index(ch)
            res += abs(t // 3 - i // 3) + abs(t % 3 - i % 3)
    return res

def solve(start):
    dx = [0, 1, 0, -1]
    dy = [1, 0, -1, 0]
    closed = set()
    pq = [(get_h(start), 0, start)]
    while pq:
        _, step, state = heapq.heappop(pq)
        if state == TARGET:
            return step
        if state in closed:
            continue
        closed.add(state)  # 出队时才标记
        k = state.index('0')
        for i in range(4):
            a, b = k // 3 + dx[i], k % 3 + dy[i]
            if a < 0 or a >= 3 or b < 0 or b >= 3:
                continue
            arr = list(state)
            arr[k], arr[a * 3 + b] = arr[a * 3 + b], arr[k]
            new = ''.join(arr)
            if new not in closed:
                heapq.heappush(pq, (step + 1 + get_h(new), step + 1, new))
    return -1

print(solve(input().strip()))
