# 棋盘相关的工具函数
N = 3
SPACE = '0'
END = '135702684'
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
TABLE = {END[j + i * N]: (i, j) for i in range(N) for j in range(N)}


def is_legal(s):
    return len(s) == N * N and set(s) == set(END)


def cal_h(s):
    ret = 0
    k = 0
    while k < len(s):
        if SPACE != s[k]:
            xy = TABLE[s[k]]
            ret = ret + abs(xy[1] - k % N) + abs(xy[0] - k // N)
        k += 1
    return ret


def put(s, p, q):
    arr = list(s)
    num = arr[q]
    arr[q] = SPACE
    arr[p] = num
    return ''.join(arr)


def get_next(s):
    ret = []
    p = s.index(SPACE)
    for step in STEPS:
        j = step[1] + p % N
        i = step[0] + p // N
        if j not in range(N) or i not in range(N):
            continue
        ret.append(put(s, p, j + i * N))
    return ret
