# 森林宝石：曼哈顿距离再加上同行同列的冲突
import heapq
import itertools

W = 3
SPACE = '0'
DETOUR = 2
AIM = '135702684'

aim_y = {}
aim_x = {}
for idx in range(len(AIM)):
    aim_y[AIM[idx]] = idx % W
    aim_x[AIM[idx]] = idx // W


def search(src):
    record = {src: 0}
    todo = [(evaluate(src), evaluate(src), src)]
    while len(todo) != 0:
        top = heapq.heappop(todo)
        st = top[2]
        walked = top[0] - top[1]
        if record[st] >= walked:
            if AIM == st:
                return walked
            push_all(st, 1 + walked, todo, record)
    raise ValueError(src + ' cannot reach the goal')


def push_all(st, walked, todo, record):
    for item in expand(st):
        if item not in record or walked < record[item]:
            left = evaluate(item)
            heapq.heappush(todo, (left + walked, left, item))
            record[item] = walked


def line_cost(line, n, own, cross):
    # 一行（或一列）的代价
    seq = []
    cost = 0
    for ch in line.replace(SPACE, ''):
        cost += abs(n - own[ch])
        if n == own[ch]:
            seq.append(cross[ch])
    return conflict(seq) + cost


def evaluate(st):
    n = 0
    val = 0
    while n < W:
        lo = W * n
        val = val + line_cost(st[n::W], n, aim_y, aim_x)
        val = val + line_cost(st[lo:lo + W], n, aim_x, aim_y)
        n += 1
    return val


def conflict(seq):
    bad = 0
    for u, v in itertools.combinations(seq, 2):
        if v < u:
            bad += 1
    if bad != 0:
        if bad != 3:
            return DETOUR
        return 2 * DETOUR
    return 0


def pretty(st):
    return '\n'.join([st[:3], st[3:6], st[6:]])


def expand(st):
    ret = []
    places = []
    e = st.index(SPACE)
    y = e % W
    x = e // W
    for y2 in (y - 1, y + 1):
        if y2 in range(W):
            places.append(y2 + W * x)
    for x2 in (x - 1, x + 1):
        if x2 in range(W):
            places.append(y + W * x2)
    for p in places:
        buf = list(st)
        hold = buf[p]
        buf[p] = buf[e]
        buf[e] = hold
        ret.append(''.join(buf))
    return ret


if __name__ == '__main__':
    data = input().strip()
    print(search(data))
