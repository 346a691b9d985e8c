import heapq

target = "135702684"

def get_h(s):  # 曼哈顿距离
    h = 0
    for i in range(9):
        if s[i] == "0":
            continue
        k = target.index(s[i])
        h += abs(k // 3 - i // 3) + abs(k % 3 - i % 3)
    return h

def get_next(s):  # 下一步的状态
    i = s.index("0")
    for j in (i - 3, i - 1, i + 1, i + 3):
        if 0 <= j < 9 and (j // 3 == i // 3 or j % 3 == i % 3):
            t = list(s)
            t[i], t[j] = t[j], "0"
            yield "".join(t)

def main():
    start = input().strip()
    q = []
    heapq.heappush(q, (get_h(start), start, 0))
    best = {start: 0}
    while len(q):
        _, now, step = heapq.heappop(q)
        if step > best[now]:
            continue
        if now == target:
            print(step)
            return
        step += 1
        for ne in get_next(now):
            if ne not in best or step < best[ne]:
                best[ne] = step
                heapq.heappush(q, (step + get_h(ne), ne, step))

main()
