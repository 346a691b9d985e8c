"""Makes a class of distinct submissions from the bundled examples, as Canvas would zip it.

sample_class.py mixed|quick|paths COUNT ZIP
"""

from __future__ import annotations

import io
import random
import sys
import zipfile
from pathlib import Path
from typing import NamedTuple

CASES = Path(__file__).resolve().parent.parent / "cases"
FOREST_GOAL = "135702684"


class Kind(NamedTuple):
    """One sort of submission. Its share of the class is in proportion to its weight."""

    weight: int
    name: str
    source: str


def example(path: str, *edits: tuple[str, str]) -> str:
    """Reads the example at PROBLEM/VERDICT/FILE, and replaces each old text by its new one."""
    problem, file = path.split("/", 1)
    source = (CASES / problem / "submissions" / file).read_text(encoding="utf-8")
    for old, new in edits:
        if old not in source:
            raise ValueError(f"{path} no longer holds {old!r}")
        source = source.replace(old, new)
    return source


def mixed() -> list[Kind]:
    """Gives a class for forest-gems: real searches in five languages, right and wrong."""
    to_forest = ("123804765", FOREST_GOAL)
    java = example(
        "poj-1077/accepted/Eight.java",
        ("12345678x", FOREST_GOAL.replace("0", "x")),
        ("tile - '1'", "GOAL.indexOf(tile)"),
        ('replace(" ", "")', 'replace("0", "x")'),
        ('solvable(start) ? solve(start) : "unsolvable"', "solve(start).length()"),
    )
    cpp = example("luogu-p1379/wrong_answer/counts_the_blank.cpp", to_forest)
    return [
        Kind(30, "astar.py", example("forest-gems/accepted/astar.py")),
        Kind(8, "astar.py", example("forest-gems/wrong_answer/never_updates_open.py")),
        Kind(7, "main.py", example("forest-gems/runtime_error/expects_spaces.py")),
        Kind(20, "ida.c", example("luogu-p1379/accepted/ida_star.c", to_forest)),
        Kind(12, "astar.cpp", cpp),
        Kind(8, "astar.cpp", cpp.replace("#include <cstdlib>", "#include <bits/stdc++.h>")),
        Kind(3, "astar.cpp", example("forest-gems/compile_error/missing_semicolon.cpp")),
        Kind(2, "bfs.c", example("forest-gems/time_limit_exceeded/no_heuristic.c")),
        Kind(7, "Eight.java", java),
        Kind(3, "main.rs", example("forest-gems/accepted/astar.rs")),
    ]


def quick() -> list[Kind]:
    """Gives a class for any problem. It answers at once, so only the judge's own cost shows."""
    c = '#include <stdio.h>\nint main(void) { char b[16]; scanf("%15s", b); puts("2"); }\n'
    return [Kind(1, "main.c", c), Kind(1, "main.py", "input()\nprint(2)\n")]


def paths() -> list[Kind]:
    """Gives a class for educoder-8puzzle, with every sort of failure that the report can show."""
    greedy = "educoder-8puzzle/accepted/greedy.py"
    astar = "educoder-8puzzle/accepted/astar.py"
    gives_up = ("if board == targ:", "if board == targ or len(path) == 14:")
    crashes = ("len(path) + 1", "len(path) + 1 + 0 // (17 - len(path))")
    wraps = ("0 <= row < 3 and 0 <= column < 3", "0 <= 3 * row + column < 9")
    return [
        Kind(42, "solution.py", example(greedy)),
        Kind(10, "solution.py", example(astar)),
        Kind(12, "solution.py", example(astar, gives_up)),
        Kind(10, "solution.py", example(astar, crashes)),
        Kind(8, "solution.py", example(astar, wraps)),
        Kind(7, "solution.py", example("educoder-8puzzle/wrong_answer/tile_directions.py")),
        Kind(4, "solution.py", example("educoder-8puzzle/runtime_error/misnamed_method.py")),
        Kind(3, "solution.py", example(greedy, ("class Solution:", "class Solution"))),
        Kind(4, "solution.rar", "Rar!"),
    ]


def zipped(name: str, source: str) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"homework/{name}", source)
        archive.writestr("homework/report.pdf", "%PDF")
    return buffer.getvalue()


def deal(kinds: list[Kind], count: int) -> list[Kind]:
    """Gives one kind to each of `count` students, with each kind in proportion to its weight."""
    deck: list[Kind] = []
    for kind in kinds:
        deck += [kind] * kind.weight
    hand = [deck[number * len(deck) // count] for number in range(count)]
    random.Random(0).shuffle(hand)
    return hand


def write_class(kinds: list[Kind], count: int, path: Path) -> None:
    """Writes the download. The same arguments give the same class."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, kind in enumerate(deal(kinds, count), 1):
            # A comment of its own makes each submission a distinct program.
            comment = "#" if kind.name.endswith(".py") else "//"
            source = f"{kind.source}\n{comment} submission {number}\n"
            late = "_LATE" if number % 13 == 0 else ""
            label = f"student{number:02}{late}_{1000 + number}_{50000 + number}"
            if number % 3 == 0:
                archive.writestr(f"{label}_homework.zip", zipped(kind.name, source))
            else:
                archive.writestr(f"{label}_{kind.name}", source)


if __name__ == "__main__":
    recipes = {"mixed": mixed, "quick": quick, "paths": paths}
    recipe = recipes[sys.argv[1]]
    write_class(recipe(), int(sys.argv[2]), Path(sys.argv[3]))
