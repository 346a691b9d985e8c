from collections import deque
import bisect, time

GOAL = ((1,2,3),(4,5,6),(7,8,0))
where = {GOAL[i][j]:(i,j) for i in range(3) for j in range(3)}

def kids(s):
	for i in range(3):
		if 0 in s[i]:
			x,y = i,s[i].index(0)
	res=[]
	for dx,dy in (0,1),(1,0),(0,-1),(-1,0):
		if 0<=x+dx<3 and 0<=y+dy<3:
			t=[list(r) for r in s]
			t[x][y],t[x+dx][y+dy]=t[x+dx][y+dy],0
			res.append(tuple(tuple(r) for r in t))
	return res

def BFS(s):
	q=deque([(s,0)]); vis={s}; n=0
	while q:
		cur,d=q.popleft()
		n+=1
		if cur==GOAL: return d,n
		for k in kids(cur):
			if k not in vis:
				vis.add(k)
				q.append((k,d+1))
	return -1,n

def H(s):
	return sum([abs(where[s[i][j]][0]-i)+abs(where[s[i][j]][1]-j) for i in range(3) for j in range(3) if s[i][j]!=0])

def Astar(s):
	fringe=[(H(s),0,s)]; cost={s:0}; n=0
	while fringe:
		f,d,cur=fringe.pop(0)
		if d!=cost[cur]: continue
		n+=1
		if cur==GOAL: return d,n
		for k in kids(cur):
			if d+1<cost.get(k,9999):
				cost[k]=d+1
				bisect.insort(fringe,(d+1+H(k),d+1,k))
	return -1,n

print("Enter the puzzle row by row")
puzzle=tuple(tuple(int(x) for x in input("Next row: ").split()) for _ in range(3))
print()
d1,n1=BFS(puzzle)
print("BFS nodes expanded:",n1)
d2,n2=Astar(puzzle)
print("A* nodes expanded:",n2)
if d1!=d2: print("something is wrong!!")
print("Number of moves:",d2)
