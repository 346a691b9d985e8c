import heapq
import datetime

goal=[1,2,3,8,0,4,7,6,5]

def H(a):
    s=0
    for i in range(0,9):
        if a[i]==0: continue
        k=goal.index(a[i])
        s=s+abs(int(i/3)-int(k/3))+abs(i%3-k%3)
    return s

def huan(a,i,j):
    b=a.copy()
    b[i]=a[j]
    b[j]=a[i]
    return b

a=list(map(int,input("输入九个数，用英文逗号隔开:").split(",")))
t1=datetime.datetime.now()
openn=[[H(a),0,a]]
close=set()
step=0
flag=0
while len(openn)>0:
    f,g,a=heapq.heappop(openn)
    if a==goal:
        flag=1
        break
    if tuple(a) in close: continue
    close.add(tuple(a))
    step=step+1
    i=a.index(0)
    son=[]
    if i>=3: son.append(huan(a,i,i-3))#上
    if i<=5: son.append(huan(a,i,i+3))#下
    if i%3!=0: son.append(huan(a,i,i-1))#左
    if i%3!=2: son.append(huan(a,i,i+1))#右
    for b in son:
        heapq.heappush(openn,[g+1+H(b),g+1,b])
t2=datetime.datetime.now()
if flag==1:
    print("搜索成功!")
    print("最少步数:",step)
else:
    print("搜索失败!")
print("运行时间:",t2-t1)
