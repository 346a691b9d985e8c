import heapq
G='135702684'
md=lambda i,j:abs(i//3-j//3)+abs(i%3-j%3)
s=input().strip()
h0=0
for i in range(9):
    if s[i]!='0':h0+=md(i,G.index(s[i]))
q=[(h0,0,s,s.index('0'))]
b={s:0}
ans=-1
while q and ans<0:
    f,g,s,z=heapq.heappop(q)
    if s==G:
        ans=g
    elif g==b[s]:
        for p in range(9):
            if md(p,z)!=1:continue
            t=list(s)
            t[z]=s[p];t[p]='0'
            t=''.join(t)
            if t in b and b[t]<=g+1:continue
            b[t]=g+1
            k=G.index(s[p])
            heapq.heappush(q,(f+1-md(p,k)+md(z,k),g+1,t,p))
print(ans)
