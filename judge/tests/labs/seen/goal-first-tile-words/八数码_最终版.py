import heapq

# 空格往某方向走，等于那个数字往反方向走
动作 = [(-1, 0, '下'), (1, 0, '上'), (0, -1, '右'), (0, 1, '左')]


def 读入(名字):
    print('请输入' + 名字 + '（三行，空格用 _ 表示）')
    格子 = []
    while len(格子) < 9:
        格子.extend(input().split())
    return ''.join(格子)


def 搜索(起点, 终点):
    位置 = {c: (i // 3, i % 3) for i, c in enumerate(终点)}

    def 估计(s):
        总和 = 0
        for i, c in enumerate(s):
            if c != '_':
                总和 += abs(位置[c][0] - i // 3) + abs(位置[c][1] - i % 3)
        return 总和

    待查 = [(估计(起点), 起点, ())]
    已查 = set()
    while 待查:
        _, s, 走法 = heapq.heappop(待查)
        if s == 终点:
            return 走法
        if s in 已查:
            continue
        已查.add(s)
        x, y = divmod(s.index('_'), 3)
        for dx, dy, 方向 in 动作:
            if -1 < x + dx < 3 and -1 < y + dy < 3:
                c = s[(x + dx) * 3 + y + dy]
                t = s.translate({ord(c): '_', ord('_'): c})
                if t not in 已查:
                    heapq.heappush(待查, (len(走法) + 1 + 估计(t), t, 走法 + (c + 方向,)))


终点 = 读入('目标状态')
起点 = 读入('初始状态')
结果 = 搜索(起点, 终点)
if 结果 is None:
    print('这两个状态不能互相到达')
elif not 结果:
    print('已经是目标状态，不用移动')
else:
    for 一步 in 结果:
        print('把 %s 向%s移' % (一步[0], 一步[1]))
    print('完成！')
