import heapq

N = 3
BLANK = "0"
ASK = "请输入初始状态："
FINAL = [["1", "3", "5"],
         ["7", "0", "2"],
         ["6", "8", "4"]]
serial = 0
known = {}
fringe = []


def swapped(grid, r, c, r2, c2):
    dup = []
    for line in grid:
        dup.append(line[:])
    dup[r][c], dup[r2][c2] = dup[r2][c2], dup[r][c]
    return dup


def enqueue(cost, grid):
    global serial
    label = "".join(grid[0] + grid[1] + grid[2])
    if label not in known:
        serial = serial + 1
        payload = {"cost": cost, "grid": grid}
        heapq.heappush(fringe, [heuristic(grid) + cost, serial, payload])
        known[label] = 1


def one_tile(gem, r, c):
    d = 0
    for r2 in range(N):
        for c2 in range(N):
            if gem != BLANK and FINAL[r2][c2] == gem:
                d += abs(c2 - c) + abs(r2 - r)
    return d


def heuristic(grid):
    d = 0
    for r in range(N):
        for c in range(N):
            d = d + one_tile(grid[r][c], r, c)
    return d


def reset():
    known.clear()
    del fringe[:]


def branch(grid, cost):
    r = 0
    while BLANK not in grid[r]:
        r += 1
    c = grid[r].index(BLANK)
    if 0 < r:
        enqueue(cost, swapped(grid, r, c, r - 1, c))
    if 0 < c:
        enqueue(cost, swapped(grid, r, c, r, c - 1))
    if N - 1 > r:
        enqueue(cost, swapped(grid, r, c, 1 + r, c))
    if N - 1 > c:
        enqueue(cost, swapped(grid, r, c, r, 1 + c))


print(ASK)
t = input()
top = [t[0], t[1], t[2]]
middle = [t[3], t[4], t[5]]
bottom = [t[6], t[7], t[8]]
enqueue(0, [top, middle, bottom])
while len(fringe) > 0:
    item = heapq.heappop(fringe)[2]
    if FINAL != item["grid"]:
        branch(item["grid"], 1 + item["cost"])
    else:
        print("最少步数为", item["cost"])
        break
else:
    print("失败")
