import copy
import heapq
mubiao=[[1,2,3],[8,0,4],[7,6,5]]

def weizhi(a,n):
    for i in range(3):
        for j in range(3):
            if a[i][j]==n:
                return i,j

#曼哈顿距离
def gujia(a):
    s=0
    for i in range(3):
        for j in range(3):
            x,y=weizhi(mubiao,a[i][j])
            s=s+abs(x-i)+abs(y-j)
    return s

def shang(a):
    b=copy.deepcopy(a);i,j=weizhi(b,0)
    if i!=0: b[i][j],b[i-1][j]=b[i-1][j],b[i][j]
    return b
def xia(a):
    b=copy.deepcopy(a);i,j=weizhi(b,0)
    if i!=2: b[i][j],b[i+1][j]=b[i+1][j],b[i][j]
    return b
def zuo(a):
    b=copy.deepcopy(a);i,j=weizhi(b,0)
    if j!=0: b[i][j],b[i][j-1]=b[i][j-1],b[i][j]
    return b
def you(a):
    b=copy.deepcopy(a);i,j=weizhi(b,0)
    if j!=2: b[i][j],b[i][j+1]=b[i][j+1],b[i][j]
    return b

class Node():
    def __init__(self,data,deep):
        self.data=data
        self.deep=deep
        self.fn=deep+gujia(data)
    def __lt__(self,other):
        return self.fn<other.fn

s=input()
chushi=[[int(s[i*3+j]) for j in range(3)] for i in range(3)]
open=[Node(chushi,0)]
jilu={str(chushi):0}
while open!=[]:
    n=heapq.heappop(open)
    if n.deep>jilu[str(n.data)]:
        continue
    if n.data==mubiao:
        print(n.deep)
        break
    for b in [shang(n.data),xia(n.data),zuo(n.data),you(n.data)]:
        if str(b) in jilu and jilu[str(b)]<=n.deep+1:
            continue
        jilu[str(b)]=n.deep+1
        heapq.heappush(open,Node(b,n.deep+1))
