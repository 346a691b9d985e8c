import heapq
class Node:
    def __init__(self,data,level,prev):
        self.data=data
        self.level=level
        self.prev=prev
        self.fval=0
    def __lt__(self,o): return self.fval<o.fval
def find(puz,x):
    for i in range(n):
        for j in range(n):
            if puz[i][j]==x:
                return i,j
def accept():
    return [input().split(" ") for i in range(n)]
def show(node):
    if node.prev!=None:
        show(node.prev)
        print("  |\n  |\n \\'/\n")
    for r in node.data:
        print(*r)

n=int(input("Enter the size of puzzle (3 for 8 puzzle): "))
print("Enter the start state matrix (_ for blank)\n")
start=accept()
print("Enter the goal state matrix\n")
goal=accept()
where={goal[i][j]:(i,j) for i in range(n) for j in range(n)}
op=[Node(start,0,None)]
cl={}
while op:
    cur=heapq.heappop(op)
    if cur.data==goal:
        show(cur)
        print("Goal state reached")
        break
    if repr(cur.data) in cl: continue
    cl[repr(cur.data)]=True
    x,y=find(cur.data,'_')
    for x2,y2 in [[x,y-1],[x,y+1],[x-1,y],[x+1,y]]:
        if x2>=0 and x2<n and y2>=0 and y2<n:
            temp=[r[:] for r in cur.data]
            temp[x][y]=temp[x2][y2]
            temp[x2][y2]='_'
            if repr(temp) in cl: continue
            ch=Node(temp,cur.level+1,cur)
            ch.fval=ch.level
            for i in range(n):
                for j in range(n):
                    if temp[i][j]!='_':
                        a,b=where[temp[i][j]]
                        ch.fval+=abs(a-i)+abs(b-j)
            heapq.heappush(op,ch)
else:
    print("Not possible")
