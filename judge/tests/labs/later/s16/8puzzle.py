import heapq
goal = [[1,2,3],[8,0,4],[7,6,5]]
def heuristic(s):
    # manhattan distance
    d = 0
    for i in range(3):
        for j in range(3):
            if s[i][j]:
                x, y = divmod(s[i][j]-1, 3)
                d += abs(x-i) + abs(y-j)
    return d
def astar(initial):
    pq = [(heuristic(initial), 0, initial, [])]
    visited = set()
    while pq:
        _, g, s, p = heapq.heappop(pq)
        if s == goal: return p
        for i in range(3):
            if 0 in s[i]: r, c = i, s[i].index(0)
        for dr, dc, m in [(1,0,'DOWN'),(-1,0,'UP'),(0,1,'RIGHT'),(0,-1,'LEFT')]:
            if 0 <= r+dr < 3 and 0 <= c+dc < 3:
                t = [list(x) for x in s]
                t[r][c], t[r+dr][c+dc] = t[r+dr][c+dc], 0
                if str(t) not in visited:
                    visited.add(str(t))
                    heapq.heappush(pq, (g+1+2*heuristic(t), g+1, t, p+[m]))
while True:
    print("\n1. Solve puzzle\n2. Show goal\n3. Exit")
    ch = input("Enter choice: ")
    if ch == '1':
        b = [list(map(int, input("Row %d: " % (i+1)).split())) for i in range(3)]
        p = astar(b)
        if p is None: print("No solution")
        else: print("Optimal solution in", len(p), "moves:", ", ".join(p))
    elif ch == '2':
        for r in goal: print(r)
    elif ch == '3': break
    else: print("Wrong choice")
