# 棋盘相关的工具函数
N = 3
KONG = '0'
MUBIAO = '135702684'


def manhadun(zt):
    biaozhun = chaifen(MUBIAO)
    juzhen = chaifen(zt)
    shuzi = zt.replace(KONG, '')
    parts = []
    k = 0
    while k < len(shuzi):
        x2, y2 = weizhi(shuzi[k], biaozhun)
        x1, y1 = weizhi(shuzi[k], juzhen)
        dy = abs(y2 - y1)
        dx = abs(x2 - x1)
        parts.append(dy + dx)
        k += 1
    return sum(parts)


def dayin(zt):
    for h in chaifen(zt):
        print(' '.join(h))


def huadong(zt, x, y, p):
    juzhen = chaifen(zt)
    px, py = p
    juzhen[x][y] = juzhen[px][py]
    juzhen[px][py] = KONG
    s = ''
    for h in juzhen:
        for ge in h:
            s += ge
    return s


def kuozhan(zt):
    juzhen = chaifen(zt)
    x, y = weizhi(KONG, juzhen)
    hefa = []
    for p in [(1 + x, y), (x - 1, y), (x, 1 + y), (x, y - 1)]:
        if N in p or -1 in p:
            continue
        hefa.append(p)
    return [huadong(zt, x, y, p) for p in hefa]


def weizhi(v, juzhen):
    i = 0
    while i < len(juzhen):
        if v not in juzhen[i]:
            i += 1
        else:
            return i, juzhen[i].index(v)


def chaifen(zt):
    h1 = list(zt[0:N])
    h2 = list(zt[N:2*N])
    h3 = list(zt[2*N:3*N])
    return [h1, h2, h3]
