import sys

Board = tuple[int, ...]


def read_board(name: str) -> Board:
    with open(name) as file:
        return tuple(int(word) for word in file.read().split()[:9])


def search(start: Board, goal: Board, method: str) -> list[tuple[int, str]]:
    """Gives each move as its tile and the way that the tile goes, such as (7, "Left")."""
    raise NotImplementedError


if __name__ == "__main__":
    moves = search(read_board(sys.argv[1]), read_board(sys.argv[2]), sys.argv[3])
    cost = sum(tile for tile, _ in moves)
    print(f"Solution Found at depth {len(moves)} with cost of {cost}.")
    print("Steps:")
    for tile, direction in moves:
        print(f"\tMove {tile} {direction}")
