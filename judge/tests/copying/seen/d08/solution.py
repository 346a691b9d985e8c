"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
from queue import PriorityQueue

GOAL = "135702684"


def swap(board, i, j):
    if i > j:
        i, j = j, i
    return board[:i] + board[j] + board[i+1:j] + board[i] + board[j+1:]


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    blank = board.index("0")
    boards = []
    for step in [-3, -1, 1, 3]:
        # dont go off the board
        if blank + step >= 0 and blank + step <= 8:
            boards.append(swap(board, blank, blank + step))
    return boards


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    guess = 0
    for tile in board:
        if tile == "0":
            pass
        else:
            rows = abs(int(board.index(tile) / 3) - int(GOAL.index(tile) / 3))
            columns = abs(board.index(tile) % 3 - GOAL.index(tile) % 3)
            guess += rows + columns
    return guess


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    myQueue = PriorityQueue()
    myQueue.put((0, start))
    best = {start: 0}
    while not myQueue.empty():
        board = myQueue.get()[1]
        #print(board)
        if board == GOAL:
            return best[board]
        for next in neighbours(board):
            newCost = best[board] + 1
            if next not in best.keys() or newCost < best[next]:
                best[next] = newCost
                priority = newCost + estimate(next)
                myQueue.put((priority, next))
    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
