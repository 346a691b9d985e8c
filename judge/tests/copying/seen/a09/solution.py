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


def find(grid, tile):
    for r, row in enumerate(grid):
        if tile in row:
            return (r, row.index(tile))


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    boards = []
    row, col = find(to_grid(board), "0")
    directions = [(-1, 0), (1, 0), (0, -1), (0, 1)]
    for dr, dc in directions:
        new_row = row + dr
        new_col = col + dc
        # make sure we stay on the board
        if new_row in range(3) and new_col in range(3):
            grid = to_grid(board)
            grid[row][col] = grid[new_row][new_col]
            grid[new_row][new_col] = "0"
            boards.append(to_string(grid))
    return boards


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    grid = to_grid(board)
    goal_grid = to_grid(GOAL)
    distance = 0
    for row in range(3):
        for col in range(3):
            if grid[row][col] == "0":
                continue  # blank is not a tile
            goal_row, goal_col = find(goal_grid, grid[row][col])
            distance += abs(row - goal_row) + abs(col - goal_col)
    return distance


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    frontier = []
    heapq.heappush(frontier, (0, 0, start))
    visited = set()
    visited.add(start)

    while len(frontier) > 0:
        priority, moves, current = heapq.heappop(frontier)
        if current == GOAL:
            return moves

        for neighbour in neighbours(current):
            # don't go to the same board twice
            if neighbour not in visited:
                visited.add(neighbour)
                priority = moves + 1 + estimate(neighbour)
                heapq.heappush(frontier, (priority, moves + 1, neighbour))

    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
