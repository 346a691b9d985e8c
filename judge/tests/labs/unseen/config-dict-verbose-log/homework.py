import heapq

CONFIG = {
    'init': '2831647_5',
    'dest': '1238_4765',
    'log': 4,  # 打印前几次扩展，交报告截图用
}
备用 = ['2831_4765', '2164_8753']


def pretty(s, indent=''):
    return '\n'.join(indent + ' '.join(s[k:k + 3]) for k in range(0, 9, 3))


def h_value(s, dest):
    pairs = [(s.index(ch), k) for k, ch in enumerate(dest) if ch != '_']
    return sum(abs(a // 3 - b // 3) for a, b in pairs) + sum(abs(a % 3 - b % 3) for a, b in pairs)


def sons(s):
    k = s.index('_')
    if k % 3:
        yield s[:k - 1] + '_' + s[k - 1] + s[k + 1:]
    if k % 3 < 2:
        yield s[:k] + s[k + 1] + '_' + s[k + 2:]
    if k > 2:
        yield s[:k - 3] + '_' + s[k - 2:k] + s[k - 3] + s[k + 1:]
    if k < 6:
        yield s[:k] + s[k + 3] + s[k + 1:k + 3] + '_' + s[k + 4:]


def run(init, dest, log):
    todo, tree = [(h_value(init, dest), 0, init, '')], {}
    while todo and dest not in tree:
        fn, gn, s, dad = heapq.heappop(todo)
        if s in tree:
            continue
        tree[s] = dad
        if len(tree) <= log:
            print('第{}次扩展 f(n)={} open表长度={}'.format(len(tree), fn, len(todo)))
            print(pretty(s, '    '))
        for t in sons(s):
            heapq.heappush(todo, (gn + 1 + h_value(t, dest), gn + 1, t, s))
    if dest not in tree:
        return print('搜索失败')
    out = [dest]
    while tree[out[0]]:
        out.insert(0, tree[out[0]])
    print('#' * 8, '解路径', '#' * 8)
    print('\n  ⇓\n'.join(map(pretty, out)))


run(**CONFIG)
