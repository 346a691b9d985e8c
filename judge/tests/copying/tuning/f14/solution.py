"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
from collections import defaultdict
import heapq as hq
import math

GOAL = "135702684"

# 空格在每个位置时可以和哪些位置交换
CAN_SWAP = {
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

# TABLE[数字][位置] = 该数字在这个位置时离目标多远，提前算好
TABLE = {}
for aim, digit in enumerate(GOAL):
    TABLE[digit] = [abs(aim // 3 - p // 3) + abs(aim % 3 - p % 3) for p in range(9)]
TABLE["0"] = [0] * 9  # 空格不算


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    boards = []
    for p in CAN_SWAP[board.index("0")]:
        digit = board[p]
        boards.append(board.replace("0", "#").replace(digit, "0").replace("#", digit))
    return boards


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    return sum(TABLE[digit][p] for p, digit in enumerate(board))


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = defaultdict(lambda: math.inf)
    came_from = {start: None}
    best[start] = 0
    heap = []
    hq.heappush(heap, (estimate(start), 0, start))

    while heap:
        f, neg_g, board = hq.heappop(heap)
        g = -neg_g  # f相同时先走深的
        if g > best[board]:
            continue  # 过时的记录
        if board == GOAL:
            break
        for next_board in neighbours(board):
            if g + 1 < best[next_board]:  # 更新步骤
                best[next_board] = g + 1
                came_from[next_board] = board
                hq.heappush(heap, (g + 1 + estimate(next_board), -(g + 1), next_board))

    route = []
    board = GOAL
    while board is not None:
        route.append(board)
        board = came_from[board]
    return len(route) - 1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
