"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    # Step 1: find the blank
    for position in range(9):
        if board[position] == "0":
            empty = position
    # Step 2: which cells touch it?
    candidates = []
    if empty - 3 >= 0:
        candidates.append(empty - 3)
    if empty + 3 <= 8:
        candidates.append(empty + 3)
    if empty - 1 >= 0:
        candidates.append(empty - 1)
    if empty + 1 <= 8:
        candidates.append(empty + 1)
    # Step 3: build the boards
    new_boards = []
    for position in candidates:
        letters = list(board)
        temp = letters[position]
        letters[position] = letters[empty]
        letters[empty] = temp
        new_board = "".join(letters)
        new_boards.append(new_board)
    return new_boards


def get_row(board, tile):
    if tile in board[:3]:
        return 0
    if tile in board[3:6]:
        return 1
    return 2


def get_column(board, tile):
    return board.index(tile) - 3 * get_row(board, tile)


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    total = 0
    for tile in board.replace("0", ""):
        total += abs(get_row(board, tile) - get_row(GOAL, tile))
        total += abs(get_column(board, tile) - get_column(GOAL, tile))
    return total


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    if start == GOAL:
        return 0
    best = {start: 0}
    my_queue = [(estimate(start), start)]
    finished = False
    while not finished:
        smallest = heapq.heappop(my_queue)
        board = smallest[1]
        if board == GOAL:
            finished = True
        else:
            for option in neighbours(board):
                is_new = option not in best
                if is_new or best[board] + 1 < best[option]:
                    best[option] = best[board] + 1
                    pair = (best[option] + estimate(option), option)
                    heapq.heappush(my_queue, pair)
    return best[board]


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
