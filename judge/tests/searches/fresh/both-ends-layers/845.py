# 双向bfs  单向的python会TLE
from collections import deque
dx=[-1,0,1,0]
dy=[0,1,0,-1]

def extend(q,da,db):
    for _ in range(len(q)):   #一次扩展一层！！
        t=q.popleft()
        k=t.index('x')
        x,y=k//3,k%3
        for i in range(4):
            a,b=x+dx[i],y+dy[i]
            if a<0 or a>=3 or b<0 or b>=3:continue
            c=t[a*3+b]
            s=t.replace('x','#').replace(c,'x').replace('#',c)
            if s in da:continue
            if s in db:
                return da[t]+1+db[s]
            da[s]=da[t]+1
            q.append(s)
    return -1

def bfs(A,B):
    if A==B:return 0
    qa,qb=deque([A]),deque([B])
    da,db={A:0},{B:0}
    while qa and qb:
        if len(qa)<=len(qb):
            t=extend(qa,da,db)
        else:
            t=extend(qb,db,da)
        if t!=-1:return t
    return -1

st=''.join(input().split())
seq=st.replace('x','')
cnt=0
for i in range(8):
    for j in range(i):
        if seq[j]>seq[i]:cnt+=1
if cnt&1:print(-1)
else:print(bfs(st,'12345678x'))
