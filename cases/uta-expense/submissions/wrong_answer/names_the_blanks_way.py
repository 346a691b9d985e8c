# Its words name where the blank goes, and not the tile.
import heapq
import sys
from collections.abc import Iterator

Board = tuple[int, ...]
Move = tuple[int, str]

SIDES = {"Down": (1, 0), "Up": (-1, 0), "Right": (0, 1), "Left": (0, -1)}


def read_board(name: str) -> Board:
    with open(name) as file:
        return tuple(int(word) for word in file.read().split()[:9])


def successors(board: Board) -> Iterator[tuple[Move, Board]]:
    blank = board.index(0)
    for direction, (down, across) in SIDES.items():
        row = blank // 3 + down
        column = blank % 3 + across
        if 0 <= row < 3 and 0 <= column < 3:
            after = list(board)
            tile = board[3 * row + column]
            after[blank] = tile
            after[3 * row + column] = 0
            yield (tile, direction), tuple(after)


def estimate(board: Board, goal: Board) -> int:
    total = 0
    for cell, tile in enumerate(board):
        home = goal.index(tile)
        total += tile * (abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3))
    return total


def search(start: Board, goal: Board, method: str) -> list[Move]:
    fringe: list[tuple[int, int, Board, list[Move]]] = [(0, 0, start, [])]
    closed = set()
    while True:
        _, g, board, moves = heapq.heappop(fringe)
        if board == goal:
            return moves
        if board in closed:
            continue
        closed.add(board)
        for move, after in successors(board):
            if after in closed:
                continue
            next_g = g + (1 if method == "bfs" else move[0])
            rank = 0 if method == "greedy" else next_g
            if method in ("greedy", "a*"):
                rank += estimate(after, goal)
            heapq.heappush(fringe, (rank, next_g, after, [*moves, move]))


if __name__ == "__main__":
    path = search(read_board(sys.argv[1]), read_board(sys.argv[2]), sys.argv[3])
    cost = sum(tile for tile, _ in path)
    print(f"Solution Found at depth {len(path)} with cost of {cost}.")
    print("Steps:")
    for tile, direction in path:
        print(f"\tMove {tile} {direction}")
