import heapq

aim = '123804765'


def guji(s):
    he = 0
    for i, c in enumerate(s):
        if c != '0':
            he += abs(aim.find(c) // 3 - i // 3) + abs(aim.find(c) % 3 - i % 3)
    return he


def houji(s):
    i = s.find('0')
    for j in (i - 3, i - 1, i + 1, i + 3):
        if j in range(9) and abs(j % 3 - i % 3) < 2:
            l = list(s)
            l[i], l[j] = l[j], l[i]
            yield ''.join(l)


def A(s):
    '''返回从初始到目标的所有状态'''
    op = [(guji(s), (s,))]
    cl = set()
    while op:
        lu = heapq.heappop(op)[1]
        if lu[-1] == aim:
            return list(lu)
        if lu[-1] not in cl:
            cl.add(lu[-1])
            for t in houji(lu[-1]):
                heapq.heappush(op, (len(lu) + guji(t), lu + (t,)))


def main():
    print('请按行输入初始矩阵：')
    s = ''
    for i in range(3):
        s += input().replace(' ', '')
    jieguo = A(s)
    if jieguo:
        print('最少移动步数为：', len(jieguo))
    else:
        print('无法到达')


main()
