# Practical 5 : 8 puzzle problem using A* algorithm
from heapq import heappush, heappop

n = 3
# bottom, left, top, right
row = [1, 0, -1, 0]
col = [0, -1, 0, 1]

class node:
	def __init__(self, parent, mat, empty_pos, cost, level):
		self.parent = parent
		self.mat = mat
		self.empty_pos = empty_pos
		self.cost = cost
		self.level = level

	def __lt__(self, nxt):
		return self.cost + self.level < nxt.cost + nxt.level

def calculateCost(mat, final):
	where = {final[i][j]: (i, j) for i in range(n) for j in range(n)}
	count = 0
	for i in range(n):
		for j in range(n):
			if mat[i][j]:
				count += abs(where[mat[i][j]][0] - i) + abs(where[mat[i][j]][1] - j)
	return count

def printPath(root):
	if root == None:
		return
	printPath(root.parent)
	for i in range(n):
		for j in range(n):
			print("%d " % (root.mat[i][j]), end = " ")
		print()
	print("g =", root.level, "h =", root.cost, "f =", root.level + root.cost)
	print()

def solve(initial, empty_pos, final):
	pq = []
	done = set()
	heappush(pq, node(None, initial, empty_pos, calculateCost(initial, final), 0))
	while pq:
		m = heappop(pq)
		if m.cost == 0:
			printPath(m)
			return
		if str(m.mat) in done:
			continue
		done.add(str(m.mat))
		x, y = m.empty_pos
		for i in range(4):
			a, b = x + row[i], y + col[i]
			if a >= 0 and a < n and b >= 0 and b < n:
				new = [list(r) for r in m.mat]
				new[x][y], new[a][b] = new[a][b], new[x][y]
				if str(new) not in done:
					heappush(pq, node(m, new, [a, b], calculateCost(new, final), m.level + 1))

# Driver Code
initial = [ [ 1, 2, 3 ],
			[ 0, 4, 6 ],
			[ 7, 5, 8 ] ]

final = [ [ 1, 2, 3 ],
		[ 4, 5, 6 ],
		[ 7, 8, 0 ] ]

# position of blank in initial
empty_pos = [ 1, 0 ]

solve(initial, empty_pos, final)
