GOAL = [1, 2, 3, 4, 5, 6, 7, 0, 0]


def print_succ(state: list[int]) -> None:
    """Prints each board that is one move away, in ascending order, as `[...] h=5`."""
    raise NotImplementedError


def solve(state: list[int]) -> None:
    """Prints each board of a shortest path, as `[...] h=7 moves: 0`."""
    raise NotImplementedError


if __name__ == "__main__":
    print_succ([2, 5, 1, 4, 0, 6, 7, 0, 3])
    solve([4, 3, 0, 5, 1, 6, 7, 2, 0])
