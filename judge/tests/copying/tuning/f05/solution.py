"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
from queue import PriorityQueue

GOAL = "135702684"


def exchange(s, i, j):
    if i > j:
        i, j = j, i
    return s[:i] + s[j] + s[i+1:j] + s[i] + s[j+1:]


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    ans = []
    pos = board.find('0')
    if pos > 2:  # 上
        ans.append(exchange(board, pos, pos-3))
    if pos < 6:  # 下
        ans.append(exchange(board, pos, pos+3))
    if pos % 3 != 0:  # 左
        ans.append(exchange(board, pos, pos-1))
    if pos % 3 != 2:  # 右
        ans.append(exchange(board, pos, pos+1))
    return ans


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    h = 0
    for i in range(len(board)):
        j = GOAL.find(board[i])
        h += abs(i//3 - j//3)
        h += abs(i % 3 - j % 3)
    return h


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    pq = PriorityQueue()
    pq.put([estimate(start), start])
    steps = {}
    steps[start] = 0
    while not pq.empty():
        cur = pq.get()[1]
        # print(cur, steps[cur])
        if cur == GOAL:
            break
        for nb in neighbours(cur):
            new_step = steps[cur] + 1
            if nb not in steps.keys() or new_step < steps[nb]:
                steps[nb] = new_step
                pq.put([new_step + estimate(nb), nb])
    return steps[GOAL]


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
