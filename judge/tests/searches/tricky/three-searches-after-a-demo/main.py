import heapq,sys
from collections import deque
GOAL=(1,2,3,8,0,4,7,6,5)
def nb(s):
    z=s.index(0)
    for k in range(9):
        if abs(k//3-z//3)+abs(k%3-z%3)==1:
            t=list(s);t[z],t[k]=t[k],0;yield tuple(t)
h1=lambda s:sum(a!=b and a!=0 for a,b in zip(s,GOAL))
h2=lambda s:sum(abs(i//3-GOAL.index(v)//3)+abs(i%3-GOAL.index(v)%3) for i,v in enumerate(s) if v)
def search(s,key):
    q=[(key(0,s),0,s)];best={s:0};n=0
    while q:
        _,g,s=heapq.heappop(q);n+=1
        if s==GOAL:return g,n
        for t in nb(s):
            if t not in best or best[t]>g+1:
                best[t]=g+1;heapq.heappush(q,(key(g+1,t),g+1,t))
assert search((2,8,3,1,0,4,7,6,5),lambda g,s:g+h2(s))[0]==4
s=tuple(map(int,input().strip()))
res={}
for name,key in [('greedy',lambda g,s:h2(s)),('h1',lambda g,s:g+h1(s)),('h2',lambda g,s:g+h2(s))]:
    res[name]=search(s,key);print(name,res[name],file=sys.stderr)
print(res['h2'][0])
