import heapq
T="135702684"
def H(a):
    r=0
    for c in "12345678":
        x1,y1=divmod(a.find(c),3)
        x2,y2=divmod(T.find(c),3)
        r+=abs(x1-x2)+abs(y1-y2)
    return r
def nxt(a):
    z=a.find("0")
    for p in range(9):
        if abs(p//3-z//3)+abs(p%3-z%3)==1:
            b=list(a)
            b[z],b[p]=b[p],b[z]
            yield "".join(b)
def astar(a):
    d={a:0}
    q=[]
    heapq.heappush(q,(H(a),0,a))
    while q:
        f,g,u=heapq.heappop(q)
        if g>d[u]:continue
        if u==T:return g
        for v in nxt(u):
            if g+1<d.get(v,999):
                d[v]=g+1
                heapq.heappush(q,(d[v]+H(v),d[v],v))
print(astar(input().strip()))
