# 人工智能实验二：A*算法求解八数码
import copy

target = [[1, 3, 5], [7, 0, 2], [6, 8, 4]]


class JieDian:
    def __init__(self, juzhen, shendu, fu):
        self.juzhen = juzhen
        self.shendu = shendu
        self.fu = fu
        self.w = 0  # 不在位的数码个数
        for i in range(3):
            for j in range(3):
                if juzhen[i][j] != 0 and juzhen[i][j] != target[i][j]:
                    self.w += 1


def kuozhan(n):
    res = []
    for i in range(3):
        for j in range(3):
            if n.juzhen[i][j] == 0:
                x, y = i, j
    for a, b in [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)]:
        if a in range(3) and b in range(3):
            m = copy.deepcopy(n.juzhen)
            m[x][y] = m[a][b]
            m[a][b] = 0
            res.append(JieDian(m, n.shendu + 1, n))
    return res


def chazhao(biao, n):
    for k in range(len(biao)):
        if biao[k].juzhen == n.juzhen:
            return k
    return -1


def shuchu(n):
    if n.fu is not None:
        shuchu(n.fu)
    for hang in n.juzhen:
        print(hang[0], hang[1], hang[2])
    print('-----')


s = input('请输入初始状态（9位数字，0为空格）：').strip()
Open = [JieDian([[int(c) for c in s[i:i + 3]] for i in (0, 3, 6)], 0, None)]
Close = []
while len(Open) != 0:
    now = Open.pop(0)
    Close.append(now)
    if now.juzhen == target:
        shuchu(now)
        print('最少步数：', now.shendu)
        break
    for zi in kuozhan(now):
        if chazhao(Close, zi) != -1:
            continue
        k = chazhao(Open, zi)
        if k == -1:
            Open.append(zi)
        elif zi.shendu < Open[k].shendu:  # 找到更短的路就替换
            Open[k] = zi
    Open.sort(key=lambda t: t.shendu + t.w)  # 重排open表
else:
    print('无解')
