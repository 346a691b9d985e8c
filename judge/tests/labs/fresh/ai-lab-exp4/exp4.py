# Experiment no. 4
# Aim : To implement A* algorithm for 8 puzzle problem
from queue import PriorityQueue


class Node:
    def __init__(self,data,level,prev):
        self.data=data
        self.level=level
        self.prev=prev
        self.fval=0

    def __lt__(self,o):
        return self.fval<o.fval

    def key(self):
        return " ".join(" ".join(r) for r in self.data)

    def children(self):
        n=len(self.data)
        x=[i for i in range(n) if '_' in self.data[i]][0]
        y=self.data[x].index('_')
        out=[]
        for a,b in [[x,y-1],[x,y+1],[x-1,y],[x+1,y]]:
            if a>=0 and a<n and b>=0 and b<n:
                t=[list(r) for r in self.data]
                t[x][y],t[a][b]=t[a][b],t[x][y]
                out.append(Node(t,self.level+1,self))
        return out


class Puzzle:
    def __init__(self,size):
        self.n=size
        self.open=PriorityQueue()
        self.closed={}

    def accept(self):
        puz=[]
        for i in range(0,self.n):
            puz.append(input().split(" "))
        return puz

    def h(self,m):
        d=0
        for i in range(self.n):
            for j in range(self.n):
                if m[i][j]!='_':
                    p=self.where[m[i][j]]
                    d+=abs(p[0]-i)+abs(p[1]-j)
        return d

    def process(self):
        print("Enter the start state matrix (use _ for blank) \n")
        start=self.accept()
        print("Enter the goal state matrix \n")
        goal=self.accept()
        self.where={goal[i][j]:(i,j) for i in range(self.n) for j in range(self.n)}
        self.open.put(Node(start,0,None))
        while True:
            cur=self.open.get()
            if self.h(cur.data)==0:
                break
            if cur.key() in self.closed:
                continue
            self.closed[cur.key()]=1
            for c in cur.children():
                if c.key() not in self.closed:
                    c.fval=c.level+self.h(c.data)
                    self.open.put(c)
        self.show(cur)

    def show(self,node):
        if node.prev:
            self.show(node.prev)
            print("  | ")
            print(" \\'/ \n")
        for i in node.data:
            for j in i:
                print(j,end=" ")
            print("")


puz=Puzzle(int(input("Enter size of puzzle : ")))
puz.process()
