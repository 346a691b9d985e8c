"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq

GOAL = "135702684"


def to_grid(board):
    return [list(board[0:3]), list(board[3:6]), list(board[6:9])]


def to_string(grid):
    string = ""
    for row in grid:
        for cell in row:
            string = string + cell
    return string


def locate(grid, gem):
    for row_number, row in enumerate(grid):
        if gem in row:
            return (row_number, row.index(gem))


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    row, col = locate(to_grid(board), "0")
    candidates = [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]
    valid = [spot for spot in candidates if -1 not in spot and 3 not in spot]
    neighbour_list = []
    for spot in valid:
        grid = to_grid(board)  # need a fresh one each time!!
        grid[row][col] = grid[spot[0]][spot[1]]
        grid[spot[0]][spot[1]] = "0"
        neighbour_list.append(to_string(grid))
    return neighbour_list


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    grid = to_grid(board)
    goal_grid = to_grid(GOAL)
    distances = []
    for gem in board.replace("0", ""):
        current = locate(grid, gem)
        wanted = locate(goal_grid, gem)
        distances.append(abs(current[0] - wanted[0]) + abs(current[1] - wanted[1]))
    return sum(distances)


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    # best[start] = 0; push start
    best = {start: 0}
    previous = {start: None}
    queue = [(estimate(start), 0, start)]

    while len(queue) != 0:
        # pop the board with the lowest g + h
        total, moves, board = heapq.heappop(queue)
        if moves > best[board]:
            continue
        if board == GOAL:
            return moves

        for next_board in neighbours(board):
            is_new = next_board not in best
            # the update step
            if is_new or moves + 1 < best[next_board]:
                best[next_board] = moves + 1
                previous[next_board] = board
                entry = (moves + 1 + estimate(next_board), moves + 1, next_board)
                heapq.heappush(queue, entry)


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
