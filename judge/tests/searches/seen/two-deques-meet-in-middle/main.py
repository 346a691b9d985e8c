from collections import deque

dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]


def extend(q, da, db):
    # 每次扩展完整的一层
    for _ in range(len(q)):
        t = q.popleft()
        k = t.find('x')
        x, y = k // 3, k % 3
        for i in range(4):
            a, b = x + dx[i], y + dy[i]
            if 0 <= a < 3 and 0 <= b < 3:
                l = list(t)
                l[k], l[a * 3 + b] = l[a * 3 + b], l[k]
                s = ''.join(l)
                if s in db:
                    return da[t] + 1 + db[s]
                if s not in da:
                    da[s] = da[t] + 1
                    q.append(s)
    return -1


def bfs(A, B):
    if A == B:
        return 0
    qa, qb = deque([A]), deque([B])
    da, db = {A: 0}, {B: 0}
    while qa and qb:
        if len(qa) <= len(qb):
            t = extend(qa, da, db)
        else:
            t = extend(qb, db, da)
        if t != -1:
            return t
    return -1


start = ''.join(input().split())
seq = start.replace('x', '')
cnt = sum(seq[i] > seq[j] for i in range(8) for j in range(i, 8))
print(-1 if cnt & 1 else bfs(start, '12345678x'))
