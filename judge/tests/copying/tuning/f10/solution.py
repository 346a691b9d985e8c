"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

import heapq

GOAL = "135702684"


def to_grid(board):
    return [list(board[0:3]), list(board[3:6]), list(board[6:9])]


def to_string(grid):
    text = ""
    for row in grid:
        for cell in row:
            text += cell
    return text


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    blank_row = board.index("0") // 3
    blank_col = board.index("0") % 3
    possible = []
    for move in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
        new_row = blank_row + move[0]
        new_col = blank_col + move[1]
        # don't fall off the board
        if new_row < 0 or new_row > 2:
            continue
        if new_col < 0 or new_col > 2:
            continue
        grid = to_grid(board)
        grid[blank_row][blank_col] = grid[new_row][new_col]
        grid[new_row][new_col] = "0"
        possible.append(to_string(grid))
    return possible


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    # first try was misplaced tiles, too slow
    # return sum(1 for a, b in zip(board, GOAL) if a != b and a != "0")
    grid = to_grid(board)
    distance = 0
    for r in range(3):
        for c in range(3):
            if grid[r][c] != "0":
                goal_r = GOAL.index(grid[r][c]) // 3
                goal_c = GOAL.index(grid[r][c]) % 3
                distance += abs(goal_r - r) + abs(goal_c - c)
    return distance


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    seen = set()
    seen.add(start)
    to_visit = []
    heapq.heappush(to_visit, (estimate(start), start, 0))
    while len(to_visit) > 0:
        priority, current, moves = heapq.heappop(to_visit)
        if current == GOAL:
            return moves
        for option in neighbours(current):
            if option not in seen:
                seen.add(option)
                priority = moves + 1 + estimate(option)
                heapq.heappush(to_visit, (priority, option, moves + 1))
    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
