# 森林宝石 A*算法
import heapq

TARGET = '135702684'


def solve(origin):
    # 记录最短步数
    steps = {origin: 0}
    open_list = [(get_h(origin), 0, origin)]

    while open_list:
        val, cost, state = heapq.heappop(open_list)
        if cost > steps[state]: continue
        if state == TARGET: return cost

        for son in get_next(state):
            if son not in steps or cost+1 < steps[son]:
                steps[son] = cost+1
                heapq.heappush(open_list,
                               (cost+1+get_h(son), cost+1, son))


def get_h(state):
    # 曼哈顿距离
    return sum(
        abs(k//3 - TARGET.index(num)//3) + abs(k%3 - TARGET.index(num)%3)
        for k, num in enumerate(state)
        if num != '0'
    )


def get_next(state):
    x, y = divmod(state.index('0'), 3)
    sons = []

    for xx, yy in ((x-1, y), (x+1, y), (x, y-1), (x, y+1)):
        if 0 <= xx < 3 and 0 <= yy < 3:
            arr = list(state)
            arr[x*3+y], arr[xx*3+yy] = arr[xx*3+yy], '0'
            sons.append(''.join(arr))

    return sons


if __name__ == '__main__':
    print(solve(input().strip()))
