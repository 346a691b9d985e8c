# 迭代加深的A*，省内存
goal = [1, 3, 5, 7, 0, 2, 6, 8, 4]
a = [int(x) for x in input().strip()]
dirs = [(-1, 0), (0, -1), (0, 1), (1, 0)]


def H():
    r = 0
    for p, v in enumerate(a):
        if v:
            q = goal.index(v)
            r += abs(p // 3 - q // 3) + abs(p % 3 - q % 3)
    return r


def dfs(x, y, g, last):
    global nxt
    h = H()
    if g + h > limit:
        nxt = min(nxt, g + h)
        return False
    if h == 0:
        return True
    for k, (u, v) in enumerate(dirs):
        if k + last == 3:  # 不走回头路
            continue
        u += x
        v += y
        if -1 < u < 3 and -1 < v < 3:
            a[x*3+y], a[u*3+v] = a[u*3+v], 0
            if dfs(u, v, g + 1, k):
                return True
            a[u*3+v], a[x*3+y] = a[x*3+y], 0
    return False


limit = H()
while limit <= 31:
    nxt = 100
    if dfs(*divmod(a.index(0), 3), 0, -1):
        break
    limit = nxt
print(limit)
