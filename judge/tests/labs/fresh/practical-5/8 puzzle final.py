import copy
import heapq

def takeInput():
    m=[[0]*3 for i in range(3)]
    for i in range(3):
        for j in range(3):
            m[i][j]=int(input("Enter element at position ["+str(i)+"]["+str(j)+"] : "))
    return m

def flat(m):
    return tuple(m[0]+m[1]+m[2])

def inversions(m):
    c=0
    l=flat(m)
    for i in range(9):
        for j in range(i+1,9):
            if(l[i]!=0 and l[j]!=0 and l[i]>l[j]):
                c=c+1
    return c

def heuristic(m,goal):
    a=flat(m)
    b=flat(goal)
    h=0
    for i in range(9):
        if(a[i]!=0):
            k=b.index(a[i])
            h=h+abs(int(i/3)-int(k/3))+abs(i%3-k%3)
    return h

def move(m,d):
    x,y=divmod(flat(m).index(0),3)
    t=copy.deepcopy(m)
    if(d=="UP" and x>0):
        t[x][y],t[x-1][y]=t[x-1][y],0
    elif(d=="DOWN" and x<2):
        t[x][y],t[x+1][y]=t[x+1][y],0
    elif(d=="LEFT" and y>0):
        t[x][y],t[x][y-1]=t[x][y-1],0
    elif(d=="RIGHT" and y<2):
        t[x][y],t[x][y+1]=t[x][y+1],0
    return t

def solve(start,goal):
    l=[[heuristic(start,goal),0,start,[]]]
    visited=set()
    while(len(l)!=0):
        f,g,m,moves=heapq.heappop(l)
        if(m==goal):
            return moves
        if(flat(m) in visited):
            continue
        visited.add(flat(m))
        for d in ["UP","DOWN","LEFT","RIGHT"]:
            t=move(m,d)
            if(flat(t) not in visited):
                heapq.heappush(l,[g+1+heuristic(t,goal),g+1,t,moves+[d]])

ch='y'
while(ch=='y' or ch=='Y'):
    print("INITIAL STATE (0 for blank)")
    start=takeInput()
    goal=[[1,2,3],[4,5,6],[7,8,0]]
    if(input("Do you want to use the default goal state? (y/n) : ")=='n'):
        goal=takeInput()
    if(inversions(start)%2!=inversions(goal)%2):
        print("Puzzle is not solvable")
    else:
        ans=solve(start,goal)
        print("Goal state reached")
        if(input("Display the steps? (y/n) : ")=='y'):
            for d in ans:
                start=move(start,d)
                print("Move blank",d)
                print(*start,sep="\n")
        print("Total number of moves =",len(ans))
    ch=input("Do you want to continue? (y/n) : ")
