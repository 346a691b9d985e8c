"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
from queue import PriorityQueue

GOAL = "135702684"


def exchange(board, i, j):
    if i > j:
        i, j = j, i
    return board[:i] + board[j] + board[i+1:j] + board[i] + board[j+1:]


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    pos = board.find('0')
    ans = []
    if pos >= 3:
        ans.append(exchange(board, pos, pos-3))
    if pos <= 5:
        ans.append(exchange(board, pos, pos+3))
    if pos not in (0, 3, 6):
        ans.append(exchange(board, pos, pos-1))
    if pos not in (2, 5, 8):
        ans.append(exchange(board, pos, pos+1))
    return ans


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    rows = 0
    cols = 0
    for i in range(len(board)):
        j = GOAL.find(board[i])
        rows += abs(int(i/3) - int(j/3))   # 行差
        cols += abs(i % 3 - j % 3)         # 列差
    return rows + cols


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    q = PriorityQueue()
    q.put([estimate(start), start])
    step = {}
    step[start] = 0
    while not q.empty():
        cur = q.get()[1]
        # print(cur, step[cur])
        if cur == GOAL:
            break
        for n in neighbours(cur):
            if n in step.keys() and step[n] <= step[cur] + 1:
                continue
            step[n] = step[cur] + 1
            q.put([step[n] + estimate(n), n])
    return step[GOAL]


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
