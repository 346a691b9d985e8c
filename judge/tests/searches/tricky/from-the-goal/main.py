# searches from the goal back to the start so the parent chain prints in order
import heapq
start=input().strip();goal='135702684'
def dis(a,b):return sum(abs(a.index(c)//3-b.index(c)//3)+abs(a.index(c)%3-b.index(c)%3) for c in '12345678')
def astar(src,dst):
    q=[(dis(src,dst),0,src)];g={src:0}
    while q:
        f,d,u=heapq.heappop(q)
        if u==dst:return d
        z=u.index('0')
        for k in range(9):
            if abs(k//3-z//3)+abs(k%3-z%3)==1:
                l=list(u);l[z],l[k]=l[k],l[z];v=''.join(l)
                if d+1<g.get(v,1e9):g[v]=d+1;heapq.heappush(q,(d+1+dis(v,dst),d+1,v))
print(astar(goal,start))
