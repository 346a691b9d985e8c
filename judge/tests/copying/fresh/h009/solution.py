"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

GOAL = "135702684"


def to_grid(board):
    return [list(board[0:3]), list(board[3:6]), list(board[6:9])]


def to_text(grid):
    text = ""
    for line in grid:
        for ch in line:
            text = text + ch
    return text


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    found = []
    y = board.index("0") // 3
    x = board.index("0") % 3
    if y != 0:
        grid = to_grid(board)
        grid[y][x] = grid[y - 1][x]
        grid[y - 1][x] = "0"
        found.append(to_text(grid))
    if y != 2:
        grid = to_grid(board)
        grid[y][x] = grid[y + 1][x]
        grid[y + 1][x] = "0"
        found.append(to_text(grid))
    if x != 0:
        grid = to_grid(board)
        grid[y][x] = grid[y][x - 1]
        grid[y][x - 1] = "0"
        found.append(to_text(grid))
    if x != 2:
        grid = to_grid(board)
        grid[y][x] = grid[y][x + 1]
        grid[y][x + 1] = "0"
        found.append(to_text(grid))
    return found


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    guess = 0
    for tile in GOAL:
        here = board.index(tile)
        there = GOAL.index(tile)
        rows = abs(here // 3 - there // 3)
        cols = abs(here % 3 - there % 3)
        guess = guess + rows + cols
    return guess


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    waiting = {start: estimate(start)}
    moves = {start: 0}
    while waiting:
        board = min(waiting, key=waiting.get)
        del waiting[board]
        if board == GOAL:
            return moves[board]
        for other in neighbours(board):
            if other in moves and moves[other] <= moves[board] + 1:
                continue
            moves[other] = moves[board] + 1
            waiting[other] = moves[other] + estimate(other)


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
