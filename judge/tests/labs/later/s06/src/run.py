import heapq

def du(name):
    with open(name, encoding='utf8') as f:
        return tuple(int(x) for line in f for x in line.strip().split(',') if x)

def Astar(S0, Sg):
    table = [[abs(i//3-Sg.index(v)//3)+abs(i%3-Sg.index(v)%3) if v else 0 for i in range(9)] for v in range(9)]
    G = {S0: 0}; fa = {S0: None}
    q = [(0, S0)]
    while q:
        u = heapq.heappop(q)[1]
        if u == Sg: return fa
        z = u.index(0)
        nb = []
        if z > 2: nb.append(z-3)
        if z < 6: nb.append(z+3)
        if z % 3: nb.append(z-1)
        if z % 3 < 2: nb.append(z+1)
        for p in nb:
            v = list(u); v[z] = v[p]; v[p] = 0; v = tuple(v)
            if v not in G or G[v] > G[u]+1:
                G[v] = G[u]+1; fa[v] = u
                heapq.heappush(q, (G[v]+sum(table[x][i] for i, x in enumerate(v)), v))

if __name__ == '__main__':
    s = du('data/start.txt'); e = du('data/end.txt')
    fa = Astar(s, e)
    out = open('result.txt', 'w', encoding='utf8')
    if not fa:
        out.write('无解')
    else:
        L = []
        while e: L.append(e); e = fa[e]
        out.write('路径长度：%d\n' % (len(L)-1))
        for x in L[::-1]:
            out.write('%d %d %d\n%d %d %d\n%d %d %d\n\n' % x)
    out.close()
    print('结果已写入result.txt')
