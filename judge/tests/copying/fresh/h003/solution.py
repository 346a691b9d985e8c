"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
from queue import PriorityQueue

GOAL = "135702684"


def swap(s, a, b):
    if a > b:
        a, b = b, a
    return s[:a] + s[b] + s[a+1:b] + s[a] + s[b+1:]


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    p = board.find('0')
    res = []
    if p >= 3:  # 上
        res.append(swap(board, p, p-3))
    if p <= 5:  # 下
        res.append(swap(board, p, p+3))
    if p % 3 != 0:  # 左
        res.append(swap(board, p, p-1))
    if p % 3 != 2:  # 右
        res.append(swap(board, p, p+1))
    return res


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    cnt = 0
    for i in range(9):
        if board[i] != '0' and board[i] != GOAL[i]:
            cnt += 1
    return cnt


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    q = PriorityQueue()
    q.put([0, start])
    step = {}
    step[start] = 0
    while not q.empty():
        now = q.get()[1]
        if now == GOAL:
            break
        for n in neighbours(now):
            if n in step:
                continue
            step[n] = step[now] + 1
            q.put([step[n] + estimate(n), n])
    return step[GOAL]


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
