"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
from queue import PriorityQueue

GOAL = "135702684"


def swap(s, a, b):
    l = list(s)
    t = l[a]
    l[a] = l[b]
    l[b] = t
    return "".join(l)


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    zero = board.find("0")
    ans = []
    # 上
    if zero >= 3:
        ans.append(swap(board, zero, zero - 3))
    # 下
    if zero <= 5:
        ans.append(swap(board, zero, zero + 3))
    # 左
    if zero % 3 != 0:
        ans.append(swap(board, zero, zero - 1))
    # 右
    if zero % 3 != 2:
        ans.append(swap(board, zero, zero + 1))
    return ans


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    h = 0
    for i in range(9):
        j = GOAL.find(board[i])
        h += abs(i // 3 - j // 3)
        h += abs(i % 3 - j % 3)
    return h


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    q = PriorityQueue()
    best = {}
    best[start] = 0
    q.put([estimate(start), start, 0])
    while not q.empty():
        item = q.get()
        cur = item[1]
        g = item[2]
        # print(cur, g)
        if g > best[cur]:
            continue
        if cur == GOAL:
            break
        for n in neighbours(cur):
            if n not in best.keys() or g + 1 < best[n]:
                best[n] = g + 1
                q.put([best[n] + estimate(n), n, best[n]])
    return best[GOAL]


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
