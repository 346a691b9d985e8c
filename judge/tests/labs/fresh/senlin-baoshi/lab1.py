from queue import PriorityQueue

END = 135702684


def to_list(n):
    return [int(c) for c in str(n).zfill(9)]


def to_int(l):
    return int(''.join(map(str, l)))


def cost(l, kind):
    e = to_list(END)
    if kind == 'a':
        return sum(1 for i in range(9) if l[i] and l[i] != e[i])
    return sum(abs(i // 3 - e.index(x) // 3) + abs(i % 3 - e.index(x) % 3) for i, x in enumerate(l) if x)


def search(begin, kind='b'):
    q = PriorityQueue()
    q.put((0, begin))
    step = {begin: 0}
    while not q.empty():
        now = q.get()[1]
        if now == END:
            return step[now]
        l = to_list(now)
        p = l.index(0)
        for dx, dy in zip([0, 0, 1, -1], [1, -1, 0, 0]):
            x, y = p // 3 + dx, p % 3 + dy
            if x < 0 or y < 0 or x > 2 or y > 2: continue
            l[p], l[x * 3 + y] = l[x * 3 + y], l[p]
            nxt = to_int(l)
            if step.get(nxt, 999) > step[now] + 1:
                step[nxt] = step[now] + 1
                q.put((step[nxt] + cost(l, kind), nxt))
            l[p], l[x * 3 + y] = l[x * 3 + y], l[p]  # 换回来
    return -1


print('=====森林宝石的秘密通道=====')
while 1:
    s = input('请输入9位数字表示宝石的初始位置(0为空位，q退出)：')
    if s == 'q':
        break
    if sorted(s) != list('012345678'):
        print('格式不对！')
        continue
    k = ''
    while k not in ('a', 'b'):
        k = input('选择启发函数 a)错位数 b)曼哈顿距离：')
    print('最少需要移动', search(int(s), k), '次才能打开通道')
