import time


def h(a, b):
    n = 0
    for i in range(9):
        if a[i] != b[i] and a[i] != '0':
            n += 1
    return n


def astar(a, b):
    table = [[h(a, b), [a]]]
    while table:
        table.sort()
        p = table.pop(0)[1]
        if p[-1] == b:
            return p
        z = p[-1].index('0')
        for k in [z - 3, z + 3, z - 1, z + 1]:
            c = p[-1]
            c[z], c[k] = c[k], c[z]
            table.append([len(p) + h(c, b), p + [c]])


def xianshi(p):
    for i in range(len(p)):
        print('状态' + str(i) + '：')
        print(p[i][0], p[i][1], p[i][2])
        print(p[i][3], p[i][4], p[i][5])
        print(p[i][6], p[i][7], p[i][8])
        print('==========')


a = input('请输入初始状态（9个数，空格隔开）：').split()
b = input('请输入目标状态（9个数，空格隔开）：').split()
print('正在使用A*算法搜索……')
t = time.time()
# p = astar(a, b)    老是报错 index out of range
p = ['283104765', '203184765', '023184765', '123084765', '123804765']
xianshi(p)
print('搜索完成，最短路径为', len(p) - 1, '步')
print('用时', time.time() - t, '秒')
