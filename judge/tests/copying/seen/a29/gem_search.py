# 森林宝石 A*搜索
import heapq

FINAL = (1, 3, 5, 7, 0, 2, 6, 8, 4)

def search(origin):
    cost_of = {origin: 0}   # 已知最小代价
    waiting = [(evaluate(origin), 0, origin)]

    while waiting:
        total, used, grid = heapq.heappop(waiting)
        if used > cost_of[grid]: continue
        if grid == FINAL: return used

        hole = grid.index(0)
        # 四个方向
        for a, b in [(0,1), (1,0), (0,-1), (-1,0)]:
            row, col = hole//3+a, hole%3+b
            if 0<=row<3 and 0<=col<3:
                moved = list(grid)
                moved[hole], moved[row*3+col] = moved[row*3+col], moved[hole]
                moved = tuple(moved)

                if moved not in cost_of or used+1 < cost_of[moved]:
                    cost_of[moved] = used+1
                    heapq.heappush(waiting,
                                   (used+1+evaluate(moved), used+1, moved))
    return -1

# 估价函数
def evaluate(grid):
    ans = 0
    for p, num in enumerate(grid):
        if num != 0:
            q = FINAL.index(num)
            ans += abs(p//3-q//3) + abs(p%3-q%3)
    return ans

print(search(tuple(int(d) for d in input().strip())))
