"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

from queue import PriorityQueue

GOAL = "135702684"


def swap(s, i, j):
    # 字符串不能直接改，用切片拼
    if i > j:
        i, j = j, i
    return s[:i] + s[j] + s[i+1:j] + s[i] + s[j+1:]


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    zero = board.find('0')
    ans = []
    if zero >= 3:
        ans.append(swap(board, zero, zero-3))
    if zero <= 5:
        ans.append(swap(board, zero, zero+3))
    if zero % 3 != 0:
        ans.append(swap(board, zero, zero-1))
    if zero % 3 != 2:
        ans.append(swap(board, zero, zero+1))
    return ans


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    total = 0
    for idx, ch in enumerate(board):
        right = GOAL.find(ch)
        hang = abs(idx//3 - right//3)  # 行差
        lie = abs(idx % 3 - right % 3)  # 列差
        total += hang + lie
    return total


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    pq = PriorityQueue()
    pq.put((estimate(start), start))
    step = {}
    step[start] = 0
    while not pq.empty():
        cur = pq.get()[1]
        if cur == GOAL:
            break
        for nb in neighbours(cur):
            new_step = step[cur] + 1
            if nb not in step or new_step < step[nb]:
                step[nb] = new_step
                pq.put((new_step + estimate(nb), nb))
    return step[GOAL]


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
