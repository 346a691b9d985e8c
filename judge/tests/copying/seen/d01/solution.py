"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    res = []
    p = board.find("0")
    # 上
    if p >= 3:
        l = list(board)
        l[p] = l[p - 3]
        l[p - 3] = "0"
        res.append("".join(l))
    # 下
    if p <= 5:
        l = list(board)
        l[p] = l[p + 3]
        l[p + 3] = "0"
        res.append("".join(l))
    # 左
    if p % 3 != 0:
        l = list(board)
        l[p] = l[p - 1]
        l[p - 1] = "0"
        res.append("".join(l))
    # 右
    if p % 3 != 2:
        l = list(board)
        l[p] = l[p + 1]
        l[p + 1] = "0"
        res.append("".join(l))
    return res


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    s = 0
    for i in range(1, 9):
        a = board.find(str(i))
        b = GOAL.find(str(i))
        s = s + abs(a // 3 - b // 3)
        s = s + abs(a % 3 - b % 3)
    return s


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = {}
    best[start] = 0
    q = []
    heapq.heappush(q, [estimate(start), 0, start])
    while len(q) > 0:
        t = heapq.heappop(q)
        g = t[1]
        now = t[2]
        if g > best[now]:
            continue
        if now == GOAL:
            break
        for x in neighbours(now):
            if x not in best or g + 1 < best[x]:
                best[x] = g + 1
                heapq.heappush(q, [g + 1 + estimate(x), g + 1, x])
    return best[GOAL]


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
