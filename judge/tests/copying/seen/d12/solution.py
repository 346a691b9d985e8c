"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

import heapq

GOAL = "135702684"

# 空格在每个位置时可以和哪些位置换
can_move = {
    0: [1, 3],
    1: [0, 2, 4],
    2: [1, 5],
    3: [0, 4, 6],
    4: [1, 3, 5, 7],
    5: [2, 4, 8],
    6: [3, 7],
    7: [4, 6, 8],
    8: [5, 7],
}


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    ans = []
    kong = board.index('0')
    for k in can_move[kong]:
        new = ''
        for i in range(9):
            if i == kong:
                new += board[k]
            elif i == k:
                new += '0'
            else:
                new += board[i]
        ans.append(new)
    return ans


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    # count = 0
    # for i in range(9):
    #     if board[i] != GOAL[i]:
    #         count += 1
    # return count
    count = 0
    for i in range(9):
        for j in range(9):
            if board[i] == GOAL[j] and board[i] != '0':
                count += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
    return count


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    if start == GOAL:
        return 0
    visited = set()
    visited.add(start)
    dui = [(estimate(start), start, 0)]
    while dui:
        f, cur, bushu = heapq.heappop(dui)
        lst = neighbours(cur)
        if GOAL in lst:
            return bushu + 1
        for b in lst:
            if b in visited:  # 走过的不再走
                continue
            visited.add(b)
            heapq.heappush(dui, (bushu + 1 + estimate(b), b, bushu + 1))


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
