import heapq
def print_board(elements):
    for i in range(9):
        if i%3 == 0:
            print()
        if elements[i]==-1:
            print("_", end = " ")
        else:
            print(elements[i], end = " ")
    print()

def solvable(start):
    inv=0
    for i in range(9):
        for j in range(i+1,9):
            if start[j]!=-1 and start[i]>start[j]:
                inv+=1
    return inv%2==0

def heuristic(start,goal):
    h=0
    for i in range(9):
        if start[i]!=-1:
            j=goal.index(start[i])
            h+=abs(j//3-i//3)+abs(j%3-i%3)
    return h

def move(state,d):
    s=state[:]
    p=s.index(-1)
    if d=="LEFT" and p%3>0:
        q=p-1
    elif d=="RIGHT" and p%3<2:
        q=p+1
    elif d=="UP" and p>2:
        q=p-3
    elif d=="DOWN" and p<6:
        q=p+3
    else:
        return None
    s[p],s[q]=s[q],s[p]
    return s

def solveEight(start,goal):
    l=[(heuristic(start,goal),start,[])]
    vis={}
    while len(l)>0:
        f,s,path=heapq.heappop(l)
        if s==goal:
            return path
        if tuple(s) in vis:
            continue
        vis[tuple(s)]=True
        for d in ["LEFT","RIGHT","UP","DOWN"]:
            t=move(s,d)
            if t!=None and tuple(t) not in vis:
                heapq.heappush(l,(len(path)+1+heuristic(t,goal),t,path+[d]))

start=[]
goal=[1,2,3,4,5,6,7,8,-1]
print("Enter the start state:(Enter -1 for empty):")
for i in range(9):
    start.append(int(input("Enter value at position "+str(i+1)+" : ")))
print_board(start)
if solvable(start):
    ans=solveEight(start,goal)
    for d in ans:
        print("\nMove blank",d)
        start=move(start,d)
        print_board(start)
    print("Solved in {} moves".format(len(ans)))
else:
    print("Not possible to solve")
