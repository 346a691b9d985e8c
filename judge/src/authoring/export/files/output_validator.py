#!/usr/bin/env python3
"""Compares counts, and replays paths: main.py INPUT ANSWER FEEDBACK_DIR < OUTPUT"""

from __future__ import annotations

import json
import re
import sys
from itertools import cycle
from pathlib import Path
from typing import Any

SETTINGS = json.loads(Path(__file__).with_name("settings.json").read_text(encoding="utf-8"))
# Every board has these tiles, in some order.
TILES = sorted(SETTINGS["tiles"])
COLUMNS = SETTINGS["columns"]
ROWS = len(TILES) // COLUMNS
ANSWER_KIND = SETTINGS["answer"]
NOTATION = SETTINGS["moves"]
BLANKS = (SETTINGS["blank"], "x", "X", "_")

ACCEPTED = 42
REJECTED = 43
TOLERANCE = 1e-6
# On a board of up to this many cells, each tile is one digit.
MOST_CELLS_OF_ONE_DIGIT = 10
NO_TILE = -1
SPACE = " \t\n\r\f"
# This matches what may stand between two moves, or between two tiles.
GAP = r"""[\s,，、'"‘’“”\[\](){}]|[-=]+>|[→⇒⟶➔➜]"""


class Wrong(Exception):
    """Says why the output is rejected."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Wrong(otherwise)


def neighbours(tiles: list[int]) -> list[list[int] | None]:
    """Gives the moves of each blank in turn."""
    blanks = [cell for cell, tile in enumerate(tiles) if tile == 0]
    return [after for blank in blanks for after in moves_of(blank, tiles)]


def moves_of(blank: int, tiles: list[int]) -> list[list[int] | None]:
    """Gives the board after the blank moves up, down, left and right, or None where it cannot."""
    found: list[list[int] | None] = []
    for down, across in (-1, 0), (1, 0), (0, -1), (0, 1):
        row = blank // COLUMNS + down
        column = blank % COLUMNS + across
        cell = row * COLUMNS + column
        if not (0 <= row < ROWS and 0 <= column < COLUMNS and tiles[cell]):
            found.append(None)
            continue
        after = list(tiles)
        after[blank] = tiles[cell]
        after[cell] = 0
        found.append(after)
    return found


def items(text: str) -> list[str]:
    return [item for item in re.split(GAP, text) if item]


def tile_of(word: str) -> int:
    if word in BLANKS:
        return 0
    if word.isdecimal():
        return int(word)
    return NO_TILE


def numbers_in(text: str) -> list[int]:
    numbers = []
    for word in items(text):
        if len(TILES) <= MOST_CELLS_OF_ONE_DIGIT and word not in BLANKS:
            # The digits may be written with nothing between them.
            numbers += [tile_of(character) for character in word]
        else:
            numbers.append(tile_of(word))
    return numbers


def boards_with_header(numbers: list[int], header: list[int]) -> list[list[int]] | None:
    """Gives None unless the numbers are whole boards, each of which follows `header`."""
    length = len(header) + len(TILES)
    found = []
    for start in range(0, len(numbers), length):
        chunk = numbers[start : start + length]
        board = chunk[len(header) :]
        if chunk[: len(header)] != header or sorted(board) != TILES:
            return None
        found.append(board)
    return found


def boards(text: str) -> list[list[int]]:
    numbers = numbers_in(text)
    # Each board may follow its size.
    for header in [], [ROWS], [ROWS, COLUMNS]:
        found = boards_with_header(numbers, header)
        if found is not None:
            return found
    raise Wrong("it is not a list of boards")


def move_words(text: str) -> list[str]:
    """Cuts the text into the words for moves. Any other character stands for itself."""
    longest_first = sorted((word.lower() for word in SETTINGS["words"]), key=len, reverse=True)
    any_word = "|".join(map(re.escape, longest_first))
    pieces = re.findall(f"({any_word})|{GAP}|(.)", text.lower())
    return [word or other for word, other in pieces if word or other]


def steps(text: str, start: list[int]) -> list[Any]:
    """Gives what stands for each move of a path."""
    if NOTATION == "boards":
        found = boards(text)
        if found and found[0] == start:
            return found[1:]
        return found
    if NOTATION == "tiles":
        return items(text)
    if NOTATION == "letters":
        return list(text)
    return move_words(text)


def step_for(word: str, before: list[int], after: list[int]) -> object:
    """Gives what stands in a path for one move, whose direction is called `word`."""
    if NOTATION == "boards":
        return after
    if NOTATION == "tiles":
        return str(after[before.index(0)])
    return word.lower()


def board_after(step: object, tiles: list[int]) -> list[int] | None:
    for word, after in zip(cycle(SETTINGS["words"]), neighbours(tiles)):
        if after is not None and step == step_for(word, tiles, after):
            return after
    return None


def replay(text: str, tiles: list[int], goal: list[int]) -> list[int]:
    """Follows a path to the goal, and gives what each of its moves costs."""
    costs = []
    for number, step in enumerate(steps(text, tiles), 1):
        after = board_after(step, tiles)
        if after is None:
            raise Wrong(f"move {number} cannot be made")
        moved = max(new for old, new in zip(tiles, after) if old != new)
        costs.append(moved if SETTINGS["costs_its_tile"] else 1)
        tiles = after
    require(tiles == goal, "the path does not end on the goal")
    return costs


def captures(setting: str, output: str) -> list[str]:
    """Gives the first group of each match of the pattern that `setting` names."""
    return [found[1] or "" for found in re.finditer(SETTINGS[setting], output, re.MULTILINE)]


def answer_in(output: str) -> str:
    if SETTINGS["find"]:
        output = "\n".join(captures("find", output))
    elif SETTINGS["cost"] and ANSWER_KIND == "cost":
        output = "".join(captures("cost", output)[-1:])
    elif SETTINGS["expanded"]:
        output = re.sub(SETTINGS["expanded"], "", output, flags=re.MULTILINE)
    return output.strip(SPACE)


def check_unsolvable(right: str, output: str) -> None:
    places = [output, answer_in(output)]
    if SETTINGS["find"] and not captures("find", output):
        places += output.splitlines()
    require(any(place.split() == right.split() for place in places), f"the answer is {right}")


def check_path(puzzle: dict[str, Any], output: str) -> None:
    if SETTINGS["needs_a_match"] and not captures("find", output):
        # The line of an empty path may lack the space that the pattern expects.
        with_spaces = captures("find", (output + "\n").replace("\n", " \n"))
        require(with_spaces and not with_spaces[0].strip(), "no path is found")
    costs = replay(answer_in(output), puzzle["tiles"], puzzle["goal"])
    if ANSWER_KIND == "shortest-path":
        require(len(costs) == puzzle["minimum"], "a shorter path exists")
    if ANSWER_KIND == "cheapest-path":
        require(sum(costs) == puzzle["minimum"], "a cheaper path exists")
    for setting, right in ("count", len(costs)), ("cost", sum(costs)):
        if SETTINGS[setting]:
            given = captures(setting, output)
            require(given and given[-1].strip() == str(right), f"the {setting} is not the path's")


def check_value(right: int, output: str) -> None:
    least = 0 if ANSWER_KIND == "admissible" else right
    value = float(answer_in(output))
    require(least - TOLERANCE <= value <= right + TOLERANCE, "the value is wrong")


def check(puzzle: dict[str, Any], output: str) -> None:
    right = puzzle["answer"]
    if not puzzle["solvable"]:
        check_unsolvable(right, output)
    elif ANSWER_KIND in ("steps", "cost"):
        require(answer_in(output) == right, f"the answer is {right}")
    elif ANSWER_KIND == "neighbours":
        around = [board for board in neighbours(puzzle["tiles"]) if board is not None]
        given = boards(answer_in(output))
        require(sorted(given) == sorted(around), "these are not its neighbours")
    elif ANSWER_KIND.endswith("path"):
        check_path(puzzle, output)
    else:
        check_value(int(right), output)


def check_case(puzzles: list[dict[str, Any]], output: str) -> None:
    answers = output.split("\n") if SETTINGS["many"] else [output]
    surplus = "".join(answers[len(puzzles) :]).strip()
    require(len(answers) >= len(puzzles) and not surplus, "there must be one answer for each board")
    for puzzle, answer in zip(puzzles, answers):
        check(puzzle, answer)


def main(input_file: Path, feedback_folder: Path) -> int:
    puzzles = SETTINGS["cases"][input_file.read_bytes().decode()]
    output = sys.stdin.buffer.read().decode(errors="replace")
    try:
        check_case(puzzles, re.sub("\r\n?", "\n", output))
    except (Wrong, ValueError) as fault:
        (feedback_folder / "judgemessage.txt").write_text(f"{fault}\n", encoding="utf-8")
        return REJECTED
    return ACCEPTED


sys.exit(main(Path(sys.argv[1]), Path(sys.argv[3])))
