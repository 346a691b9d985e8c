# 森林宝石，用一个整数存状态
GOAL = 135702684
W = [10 ** (8 - i) for i in range(9)]


def wei(n, i):
    return n // W[i] % 10


def cuowei(n):
    c = 0
    for i in range(9):
        if wei(n, i) != 0 and wei(n, i) != wei(GOAL, i):
            c += 1
    return c


def linju(n):
    z = 0
    while wei(n, z):
        z += 1
    for p, ok in ((z - 3, z >= 3), (z + 1, z % 3 < 2), (z + 3, z <= 5), (z - 1, z % 3 > 0)):
        if ok:
            yield n + wei(n, p) * (W[z] - W[p])


def Astar(s):
    if s == GOAL:
        return 0
    jilu = {s: {'num': s, 'g': 0, 'h': cuowei(s)}}
    opened = [jilu[s]]
    while opened:
        k = 0
        for i in range(1, len(opened)):
            if opened[i]['g'] + opened[i]['h'] <= opened[k]['g'] + opened[k]['h']:
                k = i
        cur = opened.pop(k)
        for m in linju(cur['num']):
            if m == GOAL:  # 到了就直接返回
                return cur['g'] + 1
            if m not in jilu:
                jilu[m] = {'num': m, 'g': cur['g'] + 1, 'h': cuowei(m)}
                opened.append(jilu[m])
            elif jilu[m]['g'] > cur['g'] + 1:
                jilu[m]['g'] = cur['g'] + 1


print(Astar(int(input())))
