# 估价函数 f(n) = d(n) + P(n) + 3S(n)，见教材
MUBIAO = [1, 2, 3, 8, 0, 4, 7, 6, 5]
QUAN = [0, 1, 2, 5, 8, 7, 6, 3]  # 外圈，顺时针


def P(a):
    p = 0
    for i in range(9):
        if a[i] != 0:
            j = MUBIAO.index(a[i])
            p += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
    return p


def S(a):
    s = 1 if a[4] != 0 else 0
    for k in range(8):
        v = a[QUAN[k]]
        if v != 0 and a[QUAN[(k + 1) % 8]] != v % 8 + 1:
            s += 2
    return s


def make(a, d):
    return {'qipan': a, 'd': d, 'f': d + P(a) + 3 * S(a)}


def main():
    a = list(map(int, input().strip()))
    OPEN = [make(a, 0)]
    depth = {tuple(a): 0}
    while OPEN:
        m = 0
        for i in range(1, len(OPEN)):
            if OPEN[i]['f'] < OPEN[m]['f']:
                m = i
        node = OPEN.pop(m)
        if node['qipan'] == MUBIAO:
            print(node['d'])
            return
        z = node['qipan'].index(0)
        for k in range(9):
            if abs(k // 3 - z // 3) + abs(k % 3 - z % 3) != 1:
                continue
            b = node['qipan'][:]
            b[z], b[k] = b[k], b[z]
            if tuple(b) in depth:
                if depth[tuple(b)] <= node['d'] + 1:
                    continue
                OPEN = [o for o in OPEN if o['qipan'] != b]
            depth[tuple(b)] = node['d'] + 1
            OPEN.append(make(b, node['d'] + 1))


main()
