# 估价函数 f(n)=d(n)+P(n)+3S(n)  见课本
import heapq
END=123804765
quan=[0,1,2,5,8,7,6,3]  #顺时针一圈
hang=[1,0,0,0,1,2,2,2,1]
lie=[1,0,1,2,2,2,1,0,0]

def chai(n):
    a=[0]*9
    for i in range(8,-1,-1):
        a[i]=n%10
        n//=10
    return a

def P(a):
    r=0
    for i in range(9):
        if a[i]>0:r+=abs(i//3-hang[a[i]])+abs(i%3-lie[a[i]])
    return r

def S(a):
    r=0
    if a[4]!=0:r=1
    for i in range(8):
        x=a[quan[i]]
        if x!=0 and a[quan[(i+1)%8]]!=x%8+1:
            r+=2
    return r

n=int(input())
d={n:0}
OPEN=[(P(chai(n))+3*S(chai(n)),n,0)]
while OPEN:
    f,n,g=heapq.heappop(OPEN)
    if g>d[n]:continue
    if n==END:
        print(g)
        break
    a=chai(n)
    z=a.index(0)
    for t in (z-1,z-3,z+1,z+3):
        if t<0 or t>8 or (t//3!=z//3 and t%3!=z%3):continue
        m=n+a[t]*(10**(8-z)-10**(8-t))
        if m not in d or d[m]>g+1:
            d[m]=g+1
            b=chai(m)
            heapq.heappush(OPEN,(g+1+P(b)+3*S(b),m,g+1))
