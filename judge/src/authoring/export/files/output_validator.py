#!/usr/bin/env python3
"""Compares counts, and replays paths: main.py INPUT ANSWER FEEDBACK_DIR < OUTPUT"""

from __future__ import annotations

import json
import re
import sys
from pathlib import Path
from typing import Any

SETTINGS = json.loads(Path(__file__).with_name("settings.json").read_text(encoding="utf-8"))
GOAL, COLUMNS, KIND = SETTINGS["goal"], SETTINGS["columns"], SETTINGS["answer"]
SPACE = " \t\n\r\f"
GAP = r"""[\s,，、'"‘’“”\[\](){}]|[-=]+>|[→⇒⟶➔➜]"""


class Wrong(Exception):
    pass


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Wrong(otherwise)


def neighbours(tiles: list[int]) -> list[list[int] | None]:
    """After the blank's move up, down, left and right."""
    blank, found = tiles.index(0), []
    for down, across in (-1, 0), (1, 0), (0, -1), (0, 1):
        row, column = blank // COLUMNS + down, blank % COLUMNS + across
        is_inside = 0 <= row < len(tiles) // COLUMNS and 0 <= column < COLUMNS
        moved = tiles[row * COLUMNS + column] if is_inside else 0
        swapped = [0 if tile == moved else tile or moved for tile in tiles]
        found.append(swapped if is_inside else None)
    return found


def items(text: str) -> list[str]:
    return [item for item in re.split(GAP, text) if item]


def boards(text: str) -> list[list[int]]:
    blanks = SETTINGS["blank"], "x", "X", "_"
    words = items(text)
    if len(GOAL) <= 10:
        words = [part for word in words for part in ([word] if word in blanks else word)]
    tiles = [0 if word in blanks else int(word) if word.isdecimal() else -1 for word in words]
    for size in [], [len(GOAL) // COLUMNS], [len(GOAL) // COLUMNS, COLUMNS]:
        length = len(size) + len(GOAL)
        chunks = [tiles[at : at + length] for at in range(0, len(tiles), length)]
        if all(c[: len(size)] == size and sorted(c[len(size) :]) == sorted(GOAL) for c in chunks):
            return [chunk[len(size) :] for chunk in chunks]
    raise Wrong("it is not a list of boards")


def steps(text: str, start: list[int]) -> list[Any]:
    """What stands for each move."""
    if SETTINGS["moves"] == "boards":
        found = boards(text)
        return found[found[:1] == [start] :]
    if SETTINGS["moves"] == "tiles":
        return items(text)
    if SETTINGS["moves"] == "letters":
        return list(text)
    words = sorted((word.lower() for word in SETTINGS["words"]), key=len, reverse=True)
    pieces = re.findall(f"({'|'.join(map(re.escape, words))})|{GAP}|(.)", text.lower())
    return [word or other for word, other in pieces if word or other]


def replay(text: str, tiles: list[int]) -> int:
    path = steps(text, tiles)
    for number, step in enumerate(path, 1):
        for word, near in zip(SETTINGS["words"], neighbours(tiles)):
            names = {"boards": near, "tiles": near and str(near[tiles.index(0)])}
            if near and step == names.get(SETTINGS["moves"], word.lower()):
                tiles = near
                break
        else:
            raise Wrong(f"move {number} cannot be made")
    require(tiles == GOAL, "the path does not end on the goal")
    return len(path)


def groups(key: str, output: str) -> list[str]:
    return [found[1] or "" for found in re.finditer(SETTINGS[key], output, re.MULTILINE)]


def check(puzzle: dict[str, Any], output: str) -> None:
    text = ("\n".join(groups("find", output)) if SETTINGS["find"] else output).strip(SPACE)
    right = puzzle["answer"]
    if not puzzle["solvable"]:
        lines = output.splitlines() if SETTINGS["find"] and not groups("find", output) else []
        said = [place.split() for place in [output, text, *lines]]
        require(right.split() in said, f"the answer is {right}")
    elif KIND == "steps":
        require(text == right, f"the answer is {right}")
    elif KIND == "neighbours":
        around = sorted(filter(None, neighbours(puzzle["tiles"])))
        require(sorted(boards(text)) == around, "these are not its neighbours")
    elif KIND.endswith("path"):
        if SETTINGS["needs_a_match"] and not groups("find", output):
            with_spaces = groups("find", (output + "\n").replace("\n", " \n"))
            require(bool(with_spaces) and not with_spaces[0].strip(), "no path is found")
        moves = replay(text, puzzle["tiles"])
        require(KIND == "path" or moves == len(right), "a shorter path exists")
        if SETTINGS["count"]:
            counts = [count.strip() for count in groups("count", output)]
            require(counts[-1:] == [str(moves)], "the count is not the path's length")
    else:
        least = 0 if KIND == "admissible" else int(right)
        require(least - 1e-6 <= float(text) <= int(right) + 1e-6, "the value is wrong")


def main(case: Path, _: Path, feedback: Path) -> int:
    puzzles = SETTINGS["cases"][case.read_bytes().decode()]
    output = re.sub("\r\n?", "\n", sys.stdin.buffer.read().decode(errors="replace"))
    answers = output.split("\n") if SETTINGS["many"] else [output]
    try:
        is_one_each = len(answers) >= len(puzzles) and not "".join(answers[len(puzzles) :]).strip()
        require(is_one_each, "there must be one answer for each board")
        for puzzle, answer in zip(puzzles, answers):
            check(puzzle, answer)
    except (Wrong, ValueError) as fault:
        (feedback / "judgemessage.txt").write_text(f"{fault}\n", encoding="utf-8")
        return 43
    return 42


sys.exit(main(*map(Path, sys.argv[1:4])))
