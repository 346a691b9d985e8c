"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

import heapq

GOAL = "135702684"

# where each tile is supposed to end up (row, col)
GOAL_POS = {
    "1": (0, 0), "3": (0, 1), "5": (0, 2),
    "7": (1, 0),              "2": (1, 2),
    "6": (2, 0), "8": (2, 1), "4": (2, 2),
}


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    blank = board.index("0")
    boards = []
    for move in (-3, 3, -1, 1):
        other = blank + move
        if other < 0 or other > 8:
            continue  # off the board
        tile = board[other]
        boards.append(board.replace("0", "x").replace(tile, "0").replace("x", tile))
    return boards


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    distance = 0
    for row in range(3):
        for col in range(3):
            tile = board[3 * row + col]
            if tile in GOAL_POS:
                goal_row, goal_col = GOAL_POS[tile]
                distance += abs(goal_row - row) + abs(goal_col - col)
    return distance


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    to_examine = []
    heapq.heappush(to_examine, (0, 0, start))
    best = {start: 0}

    while len(to_examine) != 0:
        entry = heapq.heappop(to_examine)
        moves = entry[1]
        current = entry[2]

        # outdated entry
        if moves > best[current]:
            continue
        if current == GOAL:
            return moves

        for option in neighbours(current):
            is_new = option not in best
            if is_new or moves + 1 < best[option]:
                best[option] = moves + 1
                priority = best[option] + estimate(option)
                heapq.heappush(to_examine, (priority, moves + 1, option))

    return -1  # shouldn't happen


if __name__ == "__main__":
    # print(neighbours("150732684"))
    # print(estimate("150732684"))
    print(fewest_moves(input().strip()))
