"""Writes a board as a program may want it, and reads one however a program holds it."""

from __future__ import annotations

import re
import sys
from typing import Any, NamedTuple, Tuple

# These are the tiles row by row, with 0 for the blank.
Tiles = Tuple[int, ...]

# Each gives the rows and the columns by which the blank moves.
DIRECTIONS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}
# The commonest come first.
LAYOUTS = ("tuple", "list", "lists", "tuples", "text", "array", "flat array", "spaced", "number")


class Question(NamedTuple):
    start: Tiles
    goal: Tiles
    width: int
    # The program has this for tile 1. One that cuts up a picture counts its pieces from 0.
    first_tile: int = 1


class Style(NamedTuple):
    layout: str
    # This is "int" or "str".
    tile_type: str
    blank: Any
    first_tile: int = 1


def written(tiles: Tiles, width: int, style: Style) -> Any:
    """Gives a new value each time, since a program may change it."""
    cells = [cell_for(tile, style) for tile in tiles]
    rows = [cells[at : at + width] for at in range(0, len(cells), width)]
    if style.layout == "tuple":
        return tuple(cells)
    if style.layout == "list":
        return cells
    if style.layout == "lists":
        return rows
    if style.layout == "tuples":
        return tuple(map(tuple, rows))
    if style.layout == "array":
        return sys.modules["numpy"].array(rows)
    if style.layout == "flat array":
        return sys.modules["numpy"].array(cells)
    if style.layout == "spaced":
        return " ".join(map(str, cells))
    text = "".join(map(str, cells))
    return int(text) if style.layout == "number" else text


def cell_for(tile: int, style: Style) -> Any:
    if tile == 0:
        return style.blank
    number = tile - 1 + style.first_tile
    return str(number) if style.tile_type == "str" else number


def is_an_array(value: object) -> bool:
    return hasattr(type(value), "ndim")


def plain(value: Any) -> Any:
    """Turns NumPy's arrays and numbers into Python's."""
    return value.tolist() if is_an_array(value) else value


def cells_of(value: Any, count: int) -> list[Any]:
    """Gives what would be the cells, if `value` is a board of `count` cells."""
    value = plain(value)
    if type(value) is int and 10 ** (count - 2) <= value < 10**count:
        return list(str(value).zfill(count))
    if isinstance(value, str) and len(value) != count:
        return re.findall(r"-?\w+|[*#]", value[: 8 * count])
    if not isinstance(value, (str, bytes, list, tuple)) or len(value) > count:
        return []
    if len(value) == count:
        return [plain(cell) for cell in value]
    cells = []
    for row in map(plain, value):
        if not isinstance(row, (str, list, tuple)) or len(row) * len(value) != count:
            return []
        cells += [plain(cell) for cell in row]
    return cells


def tile_in(cell: object, question: Question) -> int:
    """Whatever is no tile is taken for the blank."""
    if isinstance(cell, str) and cell.isdecimal():
        cell = int(cell)
    if isinstance(cell, (int, float)) and 0 <= cell - question.first_tile < max(question.goal):
        return int(cell) + 1 - question.first_tile
    return 0


def tiles_of(value: object, question: Question) -> Tiles | None:
    count = len(question.goal)
    tiles = tuple(tile_in(cell, question) for cell in cells_of(value, count))
    return tiles if sorted(tiles) == sorted(question.goal) else None


def style_of(value: Any, question: Question) -> Style | None:
    """Gives None unless `value` is a board."""
    tiles = tiles_of(value, question)
    if tiles is None:
        return None
    cells = cells_of(value, len(tiles))
    blank = cells[tiles.index(0)]
    if blank is not None and not isinstance(blank, (int, float, str)):
        return None
    tile_type = "str" if isinstance(cells[tiles.index(1)], str) else "int"
    return Style(layout_of(value, len(tiles)), tile_type, blank, question.first_tile)


def layout_of(board: Any, count: int) -> str:
    if isinstance(plain(board), int):
        return "number"
    is_flat = len(board) == count
    if isinstance(board, str):
        return "text" if is_flat else "spaced"
    if is_an_array(board):
        return "flat array" if is_flat else "array"
    if isinstance(board, tuple):
        return "tuple" if is_flat else "tuples"
    return "list" if is_flat else "lists"


def slid(tiles: Tiles, width: int, letter: str) -> Tiles | None:
    """Moves the blank, or for a capital the second of two. It gives None if no tile is there."""
    blank = tiles.index(0)
    if letter.isupper():
        if tiles.count(0) == 1:
            return None
        blank = tiles.index(0, blank + 1)
    row = blank // width + DIRECTIONS[letter.lower()][0]
    column = blank % width + DIRECTIONS[letter.lower()][1]
    if not (0 <= row < len(tiles) // width and 0 <= column < width):
        return None
    if tiles[row * width + column] == 0:
        return None
    after = list(tiles)
    after[blank] = tiles[row * width + column]
    after[row * width + column] = 0
    return tuple(after)


def boards_along(question: Question, letters: str) -> list[Tiles]:
    """Gives the start, and the board after each move as far as those are legal."""
    boards = [question.start]
    for letter in letters:
        after = slid(boards[-1], question.width, letter)
        if after is None:
            break
        boards.append(after)
    return boards


def is_solved_by(question: Question, letters: str) -> bool:
    boards = boards_along(question, letters)
    return len(boards) > len(letters) and boards[-1] == question.goal
