"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。

    >>> len(neighbours(GOAL))
    4
    """
    hole = board.index("0")
    row_start = hole - hole % 3
    same_row = range(row_start, row_start + 3)
    same_col = range(hole % 3, 9, 3)
    options = []
    for line in (same_row, same_col):
        for cell in line:
            if abs(cell - hole) == line.step:
                i, j = sorted((cell, hole))
                options.append("".join([board[:i], board[j], board[i + 1:j], board[i], board[j + 1:]]))
    return options


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    # first try:
    # return sum(a != b for a, b in zip(board, GOAL))
    acc = 0
    i = 0
    for ch in board:
        if int(ch):
            goal_i = GOAL.index(ch)
            acc += max(i // 3, goal_i // 3) - min(i // 3, goal_i // 3)
            acc += max(i % 3, goal_i % 3) - min(i % 3, goal_i % 3)
        i += 1
    return acc


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    heap = [(estimate(start), 0, start)]
    closed, queued = set(), {start: 0}
    while heap:
        _, g, board = heapq.heappop(heap)
        if board == GOAL:
            return g
        closed.add(board)
        queued.pop(board)
        for n in neighbours(board):
            if n in closed:
                continue
            h = estimate(n)
            if n not in queued:
                heapq.heappush(heap, (g + 1 + h, g + 1, n))
                queued[n] = g + 1
            elif queued[n] > g + 1:
                heap.remove((queued[n] + h, queued[n], n))
                heap.append((g + 1 + h, g + 1, n))
                heapq.heapify(heap)
                queued[n] = g + 1


def selftest():
    assert estimate(GOAL) == 0
    assert fewest_moves("150732684") == 2


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
