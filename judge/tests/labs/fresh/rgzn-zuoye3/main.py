import sys
from bisect import insort


def read_file(name):
    with open(name, 'r', encoding='utf-8') as f:
        return tuple(int(x) for line in f for x in line.split())


def nixu(s):
    s = [i for i in s if i]
    return sum(a > b for i, a in enumerate(s) for b in s[i:])


S0 = read_file('start.txt')
Sg = read_file('./end.txt')
if nixu(S0) % 2 != nixu(Sg) % 2:
    print('逆序数奇偶性不同，问题无解')
    sys.exit()

P = lambda s: sum(abs(s.index(k) // 3 - Sg.index(k) // 3) + abs(s.index(k) % 3 - Sg.index(k) % 3) for k in range(1, 9))

OPEN = [(-P(S0), 0, S0)]  # 从大到小排，表尾f最小
CLOSED = []
G = {S0: 0}
father = {S0: None}
while OPEN:
    _, d, n = OPEN.pop()
    CLOSED.append(n)
    if n == Sg:
        break
    k = n.index(0)
    for t in range(9):
        if abs(t // 3 - k // 3) + abs(t % 3 - k % 3) != 1:
            continue
        m = list(n)
        m[k], m[t] = m[t], m[k]
        m = tuple(m)
        if m not in G or G[m] > d + 1:  # 修改指针
            G[m] = d + 1
            father[m] = n
            insort(OPEN, (-(d + 1 + P(m)), d + 1, m))

road = []
while n:
    road.append(n)
    n = father[n]
with open('result.txt', 'w', encoding='utf-8') as out:
    for s in reversed(road):
        out.write('%d %d %d\n%d %d %d\n%d %d %d\n\n' % s)
print('OPEN表长度：', len(OPEN), ' CLOSED表长度：', len(CLOSED))
print('最优解路径长度：', len(road) - 1)
print('详细过程已写入result.txt')
