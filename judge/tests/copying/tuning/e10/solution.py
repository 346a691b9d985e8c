"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

import heapq

GOAL = "135702684"

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

# where each tile should end up
GOAL_POS = {}
for r in range(3):
    for c in range(3):
        GOAL_POS[GOAL[3 * r + c]] = (r, c)


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    blank = board.index("0")
    row = blank // 3
    col = blank % 3
    boards = []
    for dr, dc in DIRECTIONS:
        new_row = row + dr
        new_col = col + dc
        if new_row in range(3) and new_col in range(3):
            cells = list(board)
            cells[blank] = cells[3 * new_row + new_col]
            cells[3 * new_row + new_col] = "0"
            boards.append("".join(cells))
    return boards


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    distance = 0
    for index, tile in enumerate(board):
        if tile == "0":
            continue  # the blank is not a tile!
        goal_row, goal_col = GOAL_POS[tile]
        distance += abs(index // 3 - goal_row)
        distance += abs(index % 3 - goal_col)
    return distance


def rebuild_path(came_from, board):
    path = [board]
    while board in came_from:
        board = came_from[board]
        path.append(board)
    path.reverse()
    return path


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    open_heap = []
    heapq.heappush(open_heap, (estimate(start), start))
    g_score = {start: 0}
    came_from = {}
    closed = set()

    while len(open_heap) > 0:
        _, current = heapq.heappop(open_heap)
        if current == GOAL:
            path = rebuild_path(came_from, current)
            # for b in path:
            #     print(b[:3], b[3:6], b[6:], sep="\n", end="\n\n")
            return len(path) - 1
        if current in closed:
            continue
        closed.add(current)

        for neighbour in neighbours(current):
            tentative = g_score[current] + 1
            if tentative < g_score.get(neighbour, float("inf")):
                came_from[neighbour] = current
                g_score[neighbour] = tentative
                heapq.heappush(open_heap, (tentative + estimate(neighbour), neighbour))

    raise ValueError("goal cannot be reached")


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
