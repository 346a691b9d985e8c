# -*- coding:utf-8 -*-
from queue import PriorityQueue

class Solution:

    def salvePuzzle(self, init, targ):
        ''' 求解8数码问题
        返回值：clf - 由udlr组成的移动路径字符串
        '''
        #请在这里补充代码，完成本关任务
        #********** Begin **********#
        keyi = {0:[1,3],1:[0,2,4],2:[1,5],3:[0,4,6],4:[1,3,5,7],5:[2,4,8],6:[3,7],7:[4,6,8],8:[5,7]}
        fx={-3:'u',3:'d',-1:'l',1:'r'}
        self.G={init:0}
        self.fa={init:None}
        q=PriorityQueue()
        q.put([self.calcDistH(init,targ),0,init])
        while not q.empty():
            tmp=q.get()
            if -tmp[1]>self.G[tmp[2]]:
                continue
            if tmp[2]==targ: break
            p=tmp[2].find('0')
            for t in keyi[p]:
                xin=self.moveMap(tmp[2],p,t)
                bushu=1-tmp[1]
                if xin not in self.G.keys() or self.G[xin]>bushu:
                    self.G[xin]=bushu
                    self.fa[xin]=tmp[2]
                    q.put([bushu+self.calcDistH(xin,targ),-bushu,xin])
        clf=''
        s=targ
        while self.fa[s]!=None:
            clf=fx[s.find('0')-self.fa[s].find('0')]+clf
            s=self.fa[s]
        return clf
        #********** End **********#

    def calcDistH(self, src_map, dest_map):
        #********** Begin **********#
        sum=0
        for c in '12345678':
            a=src_map.index(c);b=dest_map.index(c)
            sum+=abs(a//3-b//3)+abs(a%3-b%3)
            # sum+=abs(a-b)
        return sum
        #********** End **********#

    def moveMap(self, cur_map, i, j):
        #********** Begin **********#
        if i>j:
            i,j=j,i
        return cur_map[:i]+cur_map[j]+cur_map[i+1:j]+cur_map[i]+cur_map[j+1:]
        #********** End **********#
