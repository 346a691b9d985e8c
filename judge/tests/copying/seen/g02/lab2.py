import heapq

goal = [1, 3, 5, 7, 0, 2, 6, 8, 4]
row = [0, 0, 0, 1, 1, 1, 2, 2, 2]
col = [0, 1, 2] * 3

def push(b, g):
    key = tuple(b)
    if key not in best or g < best[key]:
        best[key] = g
        f = g
        for n in goal:
            if n > 0:
                f += abs(row[b.index(n)] - row[goal.index(n)])
                f += abs(col[b.index(n)] - col[goal.index(n)])
        heapq.heappush(heap, (f, g, b))

def slide(b, n):
    return [0 if x == n else n if x == 0 else x for x in b]

heap = []
best = {}
push([int(x) for x in input().strip()], 0)
while heap[0][2] != goal:
    f, g, b = heapq.heappop(heap)
    e = b.index(0)
    if col[e] != 0: push(slide(b, b[e - 1]), g + 1)
    if col[e] != 2: push(slide(b, b[e + 1]), g + 1)
    if row[e] != 0: push(slide(b, b[e - 3]), g + 1)
    if row[e] != 2: push(slide(b, b[e + 3]), g + 1)
print(heap[0][1])
