"""The instructor's own solution, in their walkthrough."""

import heapq
import sys

GOAL = "123456780"


def estimate(board: str) -> int:
    total = 0
    for cell, tile in enumerate(board):
        if tile != "0":
            home = GOAL.index(tile)
            total += abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3)
    return total


def fewest_moves(start: str) -> int:
    queue, closed = [(estimate(start), start, 0)], set()
    while queue:
        _, board, moves = heapq.heappop(queue)
        if board == GOAL:
            return moves
        if board in closed:
            continue
        closed.add(board)
        blank = board.index("0")
        for cell, tile in enumerate(board):
            if abs(cell // 3 - blank // 3) + abs(cell % 3 - blank % 3) == 1:
                after = board.translate(str.maketrans("0" + tile, tile + "0"))
                heapq.heappush(queue, (moves + 1 + estimate(after), after, moves + 1))
    return -1


print("Moves:", fewest_moves(sys.argv[1]))
