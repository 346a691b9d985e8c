"""Guesses how a program holds a board, from the boards and the blanks that it has of its own."""

from __future__ import annotations

import ast
import sys
from typing import Any

from judge_boards import LAYOUTS, Question, Style, style_of, tiles_of
from judge_loading import Program
from judge_parts import attributes_of
from judge_survey import Survey, literal, name_of

BLANKS = (" ", "_", "x", "X", "*", "#", "", "-", "b", -1, 9, 16, None)
COST_OF_TILES_FROM_0 = 3


def likely_styles(program: Program, survey: Survey, question: Question) -> list[tuple[int, Style]]:
    """Gives each after its cost, which is 0 for the likeliest."""
    seen = styles_seen(program, survey, question)
    costs = {style: min(index, 1) for index, style in enumerate(seen)}
    alphabets = [(style.tile_type, style.blank) for style in seen]
    alphabets += [("int", 0), ("str", "0")]
    for blank in blanks_sought(survey):
        alphabets += [("int", blank), ("str", blank)]

    has_numpy = "numpy" in sys.modules
    for rank, (tile_type, blank) in enumerate(dict.fromkeys(alphabets)):
        for index, layout in enumerate(LAYOUTS):
            cost = bool(seen) + 2 * min(rank, 2) + index // 4
            if "array" in layout and not has_numpy:
                continue
            if layout in ("text", "spaced", "number") and tile_type != "str":
                continue
            if layout in ("text", "array"):
                cost = bool(seen) + min(rank, 2)
            costs.setdefault(Style(layout, tile_type, blank), cost)
    for blank in len(question.goal) - 1, -1:
        for layout in "tuple", "list":
            costs[Style(layout, "int", blank, first_tile=0)] = COST_OF_TILES_FROM_0
    return sorted(((cost, style) for style, cost in costs.items()), key=lambda each: each[0])


def styles_seen(program: Program, survey: Survey, question: Question) -> list[Style]:
    """The style of the goal comes first, since the search compares its boards with that."""
    values = [value for module in program.modules.values() for value in vars(module).values()]
    for holder in list(values):
        values += (vars(holder) if isinstance(holder, type) else attributes_of(holder)).values()
    values += map(literal, survey.nodes(ast.expr))
    boards = [value for value in values if style_of(value, question)]
    boards.sort(key=lambda board: tiles_of(board, question) != question.goal)
    styles = [style_of(board, question) for board in boards]
    return [style for style in dict.fromkeys(styles) if style]


def blanks_sought(survey: Survey) -> list[Any]:
    """Gives the unusual blanks that the code looks for, as in `board.index("_")`."""
    sought = []
    for call in survey.nodes(ast.Call):
        if name_of(call.func) in ("index", "find") and call.args:
            sought.append(literal(call.args[0]))
    for test in survey.nodes(ast.Compare):
        if isinstance(test.left, ast.Subscript):
            sought.append(literal(test.comparators[0]))
    return [blank for blank in BLANKS if blank in sought]
