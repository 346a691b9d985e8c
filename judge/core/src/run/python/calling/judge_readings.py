"""Fixed rules that find the answer in what a call has left. None of them sees the right answer."""

from __future__ import annotations

import re
from collections import deque
from typing import Any, NamedTuple

from judge_boards import Question, Tiles, is_solved_by, plain, slid, tile_in, tiles_of
from judge_calls import Outcome
from judge_parts import ABSENT, Keys, attributes_of, part_at
from judge_stand_ins import StandIn

NO_SOLUTION = "no solution"
NO_ANSWER = "?"
# These are the ways in which a step may name where the blank goes next.
STEP_KINDS = ("board", "tile", "cell", "row and column", "column and row")
KNOWN_WORDS = {
    "u": re.compile(r"(?i)^u$|(?<![a-z])up\b|[上↑]"),
    "d": re.compile(r"(?i)^d$|(?<![a-z])down\b|[下↓]"),
    "l": re.compile(r"(?i)^l$|(?<![a-z])left\b|[左←]"),
    "r": re.compile(r"(?i)^r$|(?<![a-z])right\b|[右→]"),
}


class Reading(NamedTuple):
    # These lead from what the call has left to the answer.
    place: Keys
    # The answer is a "count", or is laid out as `steps_in` describes.
    layout: str
    # These lead from a node, or from its entry in a dictionary, to its parent.
    link: Keys
    # These lead from each step to what names it.
    within: Keys
    # This is one of `STEP_KINDS`, or has the letter for each of the program's words for a move.
    code: Any


def steps_in(value: Any, layout: str, link: Keys, question: Question) -> list[Any] | None:
    """Gives the steps of a path from its start, or None if the value is not laid out so."""
    if layout == "linked":
        return linked_nodes(value, link)
    if layout == "parents":
        return ancestors(value, link, question) if isinstance(value, dict) else None
    if isinstance(value, str):
        patterns = {"letters": r"[^\s,;>-]", "words": r"[A-Z]?[a-z]+|[A-Z]+|\d+|[^\x00-\x7f]+"}
        return re.findall(patterns[layout], value) if layout in patterns else None
    value = plain(value)
    if not isinstance(value, (list, tuple, deque)) or layout not in ("list", "backwards"):
        return None
    return list(value) if layout == "list" else list(reversed(value))


def linked_nodes(node: Any, link: Keys) -> list[Any] | None:
    if part_at(node, link) is ABSENT:
        return None
    nodes = {id(node): node}
    parent = part_at(node, link)
    while type(parent) is type(node) and id(parent) not in nodes:
        nodes[id(parent)] = parent
        parent = part_at(parent, link)
    return list(nodes.values())[::-1]


def ancestors(parents: dict[Any, Any], link: Keys, question: Question) -> list[Any] | None:
    """Follows a dictionary from the goal, which is among its last keys, back to the start."""
    if not parents or tiles_of(next(iter(parents)), question) is None:
        return None
    goals = (key for key in list(parents)[::-1] if tiles_of(key, question) == question.goal)
    key = next(goals, None)
    keys: list[Any] = []
    while tiles_of(key, question) is not None and len(keys) <= len(parents):
        keys.append(key)
        if tiles_of(key, question) == question.start or isinstance(key, list):
            break
        key = part_at(parents.get(key), link)
    return keys[::-1]


def word_for(step: object) -> str:
    """Spells a program's name for a move, which may be a word, a number, a pair or an enum."""
    step = plain(step)
    if isinstance(step, (list, tuple)):
        return str([plain(part) for part in step[:3]])
    if isinstance(step, StandIn):
        step = step._name
    if not isinstance(step, (str, int)):
        step = attributes_of(step).get("_name_")
    # A sentence such as `Slide 5 up` is known by its direction.
    directions = [word for word, pattern in KNOWN_WORDS.items() if pattern.search(str(step))]
    return directions[0] if len(directions) == 1 else str(step)


def is_named_by(step: Any, kind: str, before: Tiles, after: Tiles, question: Question) -> bool:
    """Whether `step` says that the blank goes where it is in `after`."""
    cell = after.index(0)
    step = plain(step)
    if kind == "board":
        return tiles_of(step, question) == after
    if kind == "tile":
        return tile_in(step, question) == before[cell]
    if kind == "cell":
        return type(step) is int and step == cell
    position = list(divmod(cell, question.width))
    if kind == "column and row":
        position.reverse()
    return word_for(step) == str(position)


def letters_for(steps: list[Any], code: Any, question: Question) -> str | None:
    """Gives the blank's moves, or None if a step is no move. The start may be among the steps."""
    if isinstance(code, dict):
        # Either end may have a word that is no move, such as `start`.
        letters = "".join(code.get(word_for(step), " ") for step in steps)
        letters = re.sub("^ | $", "", letters)
        return None if " " in letters else letters
    tiles = question.start
    if steps and is_named_by(steps[0], code, tiles, tiles, question):
        steps = steps[1:]
    letters = ""
    for step in steps:
        for letter in "udlrUDLR":
            after = slid(tiles, question.width, letter)
            if after is not None and is_named_by(step, code, tiles, after, question):
                letters += letter
                tiles = after
                break
        else:
            return None
    return letters


def count_in(value: object) -> int | None:
    value = plain(value)
    if isinstance(value, bool) or not isinstance(value, (int, float)) or value % 1 != 0:
        return None
    return int(value)


def path_in(outcome: Outcome, reading: Reading) -> str | None:
    value = part_at(outcome.left, reading.place)
    steps = steps_in(value, reading.layout, reading.link, outcome.question)
    if steps is None:
        return None
    steps = [part_at(step, reading.within) for step in steps]
    return letters_for(steps, reading.code, outcome.question)


def first_answer_in(outcome: Outcome, readings: list[Reading]) -> str:
    """Which of a function's variables ends with the goal may differ from board to board."""
    for reading in readings:
        answer = answer_in(outcome, reading)
        if answer != NO_SOLUTION:
            return answer
    return NO_SOLUTION


def answer_in(outcome: Outcome, reading: Reading) -> str:
    """Gives a count, the blank's moves as letters, `NO_SOLUTION` or `NO_ANSWER`."""
    question = outcome.question
    value = part_at(outcome.left, reading.place)
    is_returned = reading.place[0] == "result"
    if reading.layout == "count":
        count = count_in(value)
        return NO_SOLUTION if count is None or count < 0 else str(count)

    path = path_in(outcome, reading)
    if path is not None and is_solved_by(question, path):
        return path
    if question.start == question.goal and not path:
        # A search often treats this board apart, and gives something else than it usually does.
        has_given_up = is_returned and outcome.left["result"] is None
        return NO_SOLUTION if has_given_up else ""
    # A search that has given up still holds the path to its last board.
    if not is_returned or path == "" or (path is None and not is_a_list_of_steps(value)):
        return NO_SOLUTION
    return NO_ANSWER if path is None else path


def is_a_list_of_steps(value: object) -> bool:
    return isinstance(plain(value), (list, deque)) and len(plain(value)) > 0
