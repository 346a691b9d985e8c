#!/usr/bin/env python3
"""Compares counts, and replays paths: main.py INPUT ANSWER FEEDBACK_DIR < OUTPUT"""

from __future__ import annotations

import json
import re
import sys
from pathlib import Path

SETTINGS = json.loads(Path(__file__).with_name("settings.json").read_text(encoding="utf-8"))
STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}
SPACE = " \t\n\r\f"


def path_fault(board: str, path: str) -> str | None:
    tiles = board.split() if SETTINGS["separator"] else list(board)
    columns, blank = SETTINGS["columns"], tiles.index(SETTINGS["blank"])
    for number, letter in enumerate(path, 1):
        if letter not in STEPS:
            return f"character {number} is not a move"
        row, column = blank // columns + STEPS[letter][0], blank % columns + STEPS[letter][1]
        if not (0 <= row < len(tiles) // columns and 0 <= column < columns):
            return f"move {number} takes the blank off the board"
        target = row * columns + column
        tiles[blank], tiles[target], blank = tiles[target], tiles[blank], target
    return None if tiles == SETTINGS["goal"] else "the path does not end on the goal"


def fault(board: str, expected: str, given: str) -> str | None:
    if SETTINGS["answer"] == "steps" or expected == SETTINGS["unsolvable"]:
        words = re.split(f"[{SPACE}]+", given)
        return None if words == expected.split() else f"the answer is {expected}"
    is_too_long = SETTINGS["answer"] == "shortest-path" and len(given) > len(expected)
    return path_fault(board, given) or ("a shorter path exists" if is_too_long else None)


def first_fault(boards: list[str], expected: list[str], output: str) -> str | None:
    parts = re.split("\r\n|\r|\n", output) if SETTINGS["many"] else [output]
    answers = [part.strip(SPACE) for part in parts]
    if len(answers) < len(boards) or any(answers[len(boards) :]):
        return "there must be one answer for each board"
    return next(filter(None, map(fault, boards, expected, answers)), None)


def main(boards: Path, answers: Path, feedback: Path) -> int:
    lines = [file.read_text(encoding="utf-8").splitlines() for file in (boards, answers)]
    found = first_fault(lines[0], lines[1], sys.stdin.buffer.read().decode(errors="replace"))
    if found:
        (feedback / "judgemessage.txt").write_text(found + "\n", encoding="utf-8")
    return 43 if found else 42


sys.exit(main(*map(Path, sys.argv[1:4])))
