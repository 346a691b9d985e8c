class TilePuzzle:
    def __init__(self, board: list[list[int]]) -> None:
        """The board is a list of rows, with 0 for the blank."""
        self.board = board

    def find_solution_a_star(self) -> list[str]:
        """A shortest path of the blank: up, down, left or right."""
        raise NotImplementedError
