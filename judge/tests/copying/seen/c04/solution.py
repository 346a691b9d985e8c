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
    pos = board.find('0')
    ans = []
    if pos >= 3:  # 上
        ans.append(swap(board, pos, pos-3))
    if pos <= 5:  # 下
        ans.append(swap(board, pos, pos+3))
    if pos % 3 != 0:  # 左
        ans.append(swap(board, pos, pos-1))
    if pos % 3 != 2:  # 右
        ans.append(swap(board, pos, pos+1))
    return ans


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    total = 0
    for c in "012345678":
        a = board.find(c)
        b = GOAL.find(c)
        total += abs(a//3 - b//3)  # 行差
        total += abs(a % 3 - b % 3)  # 列差
    return total


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    pq = PriorityQueue()
    pq.put([estimate(start), start])
    step = {}
    step[start] = 0
    while not pq.empty():
        cur = pq.get()[1]
        if cur == GOAL:
            break
        for n in neighbours(cur):
            new_step = step[cur]+1
            if n not in step.keys() or new_step < step[n]:
                step[n] = new_step
                pq.put([new_step+estimate(n), n])
    return step[GOAL]


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
