"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq
import sys

GOAL = "135702684"
DEBUG = False

# COST[格子][数字]
COST = []
for cell in range(9):
    entry = {"0": 0}
    for home in range(9):
        if home != 4:
            entry[GOAL[home]] = abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3)
    COST.append(entry)


def move(board, direction):
    z = board.index("0")
    if direction == "U" and z // 3 > 0:
        t = z - 3
    elif direction == "D" and z // 3 < 2:
        t = z + 3
    elif direction == "L" and z % 3 > 0:
        t = z - 1
    elif direction == "R" and z % 3 < 2:
        t = z + 1
    else:
        return board
    chars = [*board]
    chars[z], chars[t] = chars[t], chars[z]
    return "".join(chars)


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    return [(d, move(board, d)) for d in "UDLR" if move(board, d) != board]


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    return sum(COST[i][board[i]] for i in range(9))


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    ops = {start: ""}
    heap = [(estimate(start), "", start)]
    rounds = 0
    while heap:
        rounds += 1
        _, path, board = heapq.heappop(heap)
        if path != ops[board]:
            continue
        if board == GOAL:
            if DEBUG:
                print(path, rounds, file=sys.stderr)
            return len(path)
        for d, b in neighbours(board):
            longer = path + d
            if b not in ops or len(longer) < len(ops[b]):
                ops[b] = longer
                heapq.heappush(heap, (len(longer) + estimate(b), longer, b))


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
