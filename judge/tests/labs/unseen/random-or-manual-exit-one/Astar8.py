import sys, random, heapq, time

Target = ((1, 2, 3), (8, 0, 4), (7, 6, 5))
Place = {Target[i][j]: (i, j) for i in range(3) for j in range(3)}


def Next(M):
    i, j = [(i, j) for i in range(3) for j in range(3) if M[i][j] == 0][0]
    for a, b in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]:
        if a in (0, 1, 2) and b in (0, 1, 2):
            N = [list(r) for r in M]
            N[i][j], N[a][b] = N[a][b], 0
            yield tuple(map(tuple, N))


def Hn(M):
    return sum(abs(Place[v][0] - i) + abs(Place[v][1] - j) for i, r in enumerate(M) for j, v in enumerate(r) if v != 0)


def GetStart():
    if input('是否随机生成初始状态？[y/n] ').lower().startswith('y'):
        M = Target
        for k in range(60):
            M = random.choice(list(Next(M)))
        return M
    print('那请一行一行输入，数字连着写，例如 283')
    return tuple(tuple(int(c) for c in input() if c.isdigit()) for k in range(3))


Start = GetStart()
T = time.time()
Gn, Father, Open = {Start: 0}, {}, [(Hn(Start), Start)]
while Open:
    M = heapq.heappop(Open)[1]
    if M == Target:
        print('找到最优解，深度 %d，用时 %.2f 秒，访问 %d 个状态' % (Gn[M], time.time() - T, len(Gn)))
        while M:
            print('~~~~~~~~~ G=%d H=%d' % (Gn[M], Hn(M)))
            print(*M, sep='\n')
            M = Father.get(M)
        sys.exit('程序结束')
    for N in Next(M):
        if N not in Gn or Gn[N] > Gn[M] + 1:
            Gn[N], Father[N] = Gn[M] + 1, M
            heapq.heappush(Open, (Gn[N] + Hn(N), N))
sys.exit('无解')
