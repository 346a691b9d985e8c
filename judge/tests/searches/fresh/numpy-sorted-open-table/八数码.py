# -*- coding: utf-8 -*-
# 人工智能 实验二
import numpy as np
import operator
#import time

end = np.array([[1,3,5],[7,0,2],[6,8,4]])

class State:
    def __init__(self,m):
        self.m=m
        self.f=0
        self.g=0
        self.h=0
        self.father=None

def h(s):
    # 不在位的个数
    return int(np.sum((s.m!=end)&(s.m!=0)))

def find(s,biao):
    for i in range(len(biao)):
        if (biao[i].m==s.m).all():
            return i
    return -1

def A_star(s):
    global openlist,closelist
    openlist=[s]
    closelist=[]
    while(len(openlist)!=0):
        get=openlist.pop(0)
        if (get.m==end).all():
            return get
        closelist.append(get)
        a,b=np.argwhere(get.m==0)[0]   #空格位置
        for i in range(3):
            for j in range(3):
                if abs(a-i)+abs(b-j)==1:
                    c=get.m.copy()
                    c[a][b]=c[i][j]
                    c[i][j]=0
                    new=State(c)
                    new.father=get
                    new.g=get.g+1
                    new.h=h(new)
                    new.f=new.g+new.h
                    if find(new,closelist)!=-1: continue
                    k=find(new,openlist)
                    if k==-1:
                        openlist.append(new)
                    elif new.f<openlist[k].f:
                        openlist[k]=new
        openlist.sort(key=operator.attrgetter('f'))
        # print(len(openlist))

A=State(np.array(list(map(int,input().strip()))).reshape(3,3))
A.h=h(A);A.f=A.h
r=A_star(A)
lujing=[]
while r.father!=None:
    lujing.append(r.m)
    r=r.father
print(len(lujing))
