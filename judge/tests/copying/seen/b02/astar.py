from heapq import *

end = '135702684'
# 每个格子能和哪些格子交换
adj = [[1,3],[0,2,4],[1,5],[0,4,6],[1,3,5,7],[2,4,8],[3,7],[4,6,8],[5,7]]

def h(s):
    t = 0
    for c in '12345678':
        a,b = divmod(s.find(c),3)
        p,q = divmod(end.find(c),3)
        t += abs(a-p)+abs(b-q)
    return t

s = input().strip()
d = {s:0}
q = [(h(s),0,s)]
while q:
    _,g,u = heappop(q)
    if g>d[u]: continue
    if u==end:
        print(g)
        break
    for k in adj[u.find('0')]:
        c = u[k]
        v = u.replace('0','x').replace(c,'0').replace('x',c)
        if g+1<d.get(v,999):
            d[v] = g+1
            heappush(q,(g+1+h(v),g+1,v))
