import heapq
import time

goal_state=[1,3,5,7,0,2,6,8,4]

def h(state):
    #不在位的个数
    n=0
    for i in range(0,9):
        if state[i]!=0 and state[i]!=goal_state[i]:
            n=n+1
    return n

def move(state,way):
    new=state[:]
    i=new.index(0)
    if way=='w':
        if i<3:
            return None
        j=i-3
    elif way=='s':
        if i>5:
            return None
        j=i+3
    elif way=='a':
        if i%3==0:
            return None
        j=i-1
    else:
        if i%3==2:
            return None
        j=i+1
    temp=new[i]
    new[i]=new[j]
    new[j]=temp
    return new

def A_star(state):
    heap=[]
    visited=set()
    count=0
    heapq.heappush(heap,(h(state),'',state))
    while heap!=[]:
        item=heapq.heappop(heap)
        road=item[1]
        state=item[2]
        if str(state) in visited:
            continue
        visited.add(str(state))
        count+=1
        if state==goal_state:
            #print("扩展节点数",count)
            return road
        for way in 'wsad':
            new=move(state,way)
            if new!=None and str(new) not in visited:
                heapq.heappush(heap,(len(road)+1+h(new),road+way,new))
    return ''

a=input("请输入初始状态：")
start_state=[]
for ch in a.strip():
    start_state.append(int(ch))
t1=time.time()
result=A_star(start_state)
t2=time.time()
print("最少步数为：",len(result))
#print("用时",t2-t1)
