import heapq

mubiao = [['1', '3', '5'], ['7', '0', '2'], ['6', '8', '4']]
open_biao = []
yijing = {}
xuhao = 0

def key(m):
    return ''.join(m[0] + m[1] + m[2])

def gujia(m):
    w = 0
    for i in range(3):
        for j in range(3):
            for p in range(3):
                for q in range(3):
                    if m[i][j] == mubiao[p][q] and m[i][j] != '0':
                        w += abs(i - p) + abs(j - q)
    return w

def jiaru(m, g):
    global xuhao
    if key(m) in yijing:
        return
    yijing[key(m)] = 1
    xuhao += 1
    heapq.heappush(open_biao, [g + gujia(m), xuhao, {'m': m, 'g': g}])

def huan(m, i, j, p, q):
    n = [m[0][:], m[1][:], m[2][:]]
    t = n[i][j]
    n[i][j] = n[p][q]
    n[p][q] = t
    return n

print('请输入初始状态：')
s = input()
jiaru([[s[0], s[1], s[2]], [s[3], s[4], s[5]], [s[6], s[7], s[8]]], 0)
while open_biao:
    jd = heapq.heappop(open_biao)[2]
    m = jd['m']
    if m == mubiao:
        print('最少步数为', jd['g'])
        break
    for i in range(3):
        if '0' in m[i]:
            j = m[i].index('0')
            if i > 0:
                jiaru(huan(m, i, j, i - 1, j), jd['g'] + 1)
            if j > 0:
                jiaru(huan(m, i, j, i, j - 1), jd['g'] + 1)
            if i < 2:
                jiaru(huan(m, i, j, i + 1, j), jd['g'] + 1)
            if j < 2:
                jiaru(huan(m, i, j, i, j + 1), jd['g'] + 1)
else:
    print('失败')
