GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def fewest_moves(start: tuple[int, ...]) -> int:
    """The board is row by row, with 0 for the blank."""
    raise NotImplementedError


if __name__ == "__main__":
    print(fewest_moves(tuple(int(tile) for _ in range(3) for tile in input().split())))
