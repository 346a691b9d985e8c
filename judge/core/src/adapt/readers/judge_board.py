"""Gives a student's program the board that the judge has put in place of their own."""

with open("judge_board.txt", encoding="ascii") as file:
    TILES = [int(word) for word in file.read().split()]


def tile(cell: int) -> int:
    return TILES[cell]


def fill(marks: str, first: int, blank: str) -> str:
    """Replaces each @ with the next tile, starting from the cell `first`."""
    for value in TILES[first:]:
        marks = marks.replace("@", str(value) if value else blank, 1)
    return marks


def number(digits: str) -> int:
    return int(digits)
