"""Finds a reading that fits what a call has left on several boards whose depths are known."""

from __future__ import annotations

import itertools
import re
from typing import Any, Iterator, NamedTuple

from judge_boards import DIRECTIONS, is_solved_by, plain, tiles_of
from judge_calls import Outcome
from judge_parts import Keys, part_at, parts_of, places_in
from judge_readings import STEP_KINDS, Reading, count_in, path_in, steps_in, word_for

# An answer may lie so deep within what is left, and a board so deep within a step.
DEEPEST = 2
HELD = ("object", "locals", "globals")
MOST_HELD_PATHS = 4
NAME_OF_A_COUNT = re.compile("(?i)step|move|depth|cost|len|ans|result|步")
A_DIRECTION = re.compile(r"(?i)\b(up|down|left|right|[udlr]+)\b|[上下左右↑↓←→]")


class Sample(NamedTuple):
    outcome: Outcome
    printed: str
    depth: int
    # This is the right count: the depth, or the least cost where that is asked for.
    total: int


def returned_readings(samples: list[Sample]) -> list[Reading]:
    """Gives one at most. A path proves itself, so it is taken before a count."""
    return first(1, path_readings(samples, "result"), count_readings(samples, "result"))


def held_readings(samples: list[Sample]) -> list[Reading]:
    """Finds the answer of a function that shows it or stores it, and does not return it."""
    paths = first(MOST_HELD_PATHS, *[path_readings(samples, holder) for holder in HELD])
    # Of a function's locals, one that has the right count need not be the one that it shows.
    return paths or first(1, count_readings(samples, "object"), count_readings(samples, "globals"))


def first(most: int, *sources: Iterator[Reading]) -> list[Reading]:
    """Gives the first readings, with only one for each place."""
    by_place: dict[str, Reading] = {}
    for reading in itertools.chain(*sources):
        by_place.setdefault(str(reading.place), reading)
        if len(by_place) == most:
            break
    return list(by_place.values())


def returns_an_answer(sample: Sample) -> bool:
    """Whether the result has a count or a list that is about right. Nothing else then counts."""
    for _, value in places_in(sample.outcome.left["result"], 1):
        if tiles_of(value, sample.outcome.question) is not None:
            continue
        value = plain(value)
        size = len(value) if isinstance(value, (list, str)) else count_in(value)
        if size is not None and abs(size - sample.depth) <= 1:
            return True
    return False


def returns_a_count(sample: Sample) -> bool:
    """Whether the result is just a number, and no status. It is then the answer, right or wrong."""
    return (count_in(sample.outcome.left["result"]) or 0) > 1


def may_print_an_answer(sample: Sample) -> bool:
    """The test is a loose one, since the judge's own readers have the last word on text."""
    if re.search(rf"(?<![\d.]){sample.total}(?!\d|\.\d)", sample.printed):
        return True
    goal = "".join(str(tile) for tile in sample.outcome.question.goal).replace("0", "")
    if goal in re.sub("[^1-9]", "", sample.printed):
        return True
    return sum(len(found[0]) for found in A_DIRECTION.finditer(sample.printed)) >= sample.depth


def places(samples: list[Sample], holder: str, depth: int) -> Iterator[tuple[Keys, Any]]:
    for keys, value in places_in(samples[0].outcome.left.get(holder), depth):
        yield [holder, *keys], value


def count_readings(samples: list[Sample], holder: str) -> Iterator[Reading]:
    """Gives the right counts, and then those that are of a longer path on one board."""
    too_long = []
    for place, value in places(samples, holder, 1):
        if count_in(value) != samples[0].total:
            continue
        if holder != "result" and not NAME_OF_A_COUNT.search(str(place[-1])):
            continue
        counts = [count_in(part_at(sample.outcome.left, place)) or 0 for sample in samples]
        excesses = [count - sample.total for count, sample in zip(counts, samples)]
        reading = Reading(place, "count", [], [], None)
        if not any(excesses):
            yield reading
        elif sum(map(bool, excesses)) == 1 and sum(excesses) > 0 and sum(excesses) % 2 == 0:
            too_long.append(reading)
    yield from too_long


def path_readings(samples: list[Sample], holder: str) -> Iterator[Reading]:
    """Gives each reading that finds a legal path on every board, however long."""
    shallowest = samples[0]
    for place, value in places(samples, holder, DEEPEST):
        for layout, link in layouts_for(value):
            steps = steps_in(value, layout, link, shallowest.outcome.question)
            if steps is None or len(steps) < shallowest.depth:
                continue
            for within, _ in places_in(steps[1 % len(steps)], DEEPEST):
                uncoded = Reading(place, layout, link, within, None)
                for code in codes_for(samples, uncoded):
                    reading = uncoded._replace(code=code)
                    if all(is_legal(sample.outcome, reading) for sample in samples):
                        yield reading


def is_legal(outcome: Outcome, reading: Reading) -> bool:
    path = path_in(outcome, reading)
    return path is not None and is_solved_by(outcome.question, path)


def layouts_for(value: object) -> list[tuple[str, Keys]]:
    """Gives each layout that the value may have, with its link."""
    if isinstance(value, str):
        return [("letters", []), ("words", [])]
    layouts: list[tuple[str, Keys]] = [("list", []), ("backwards", [])]
    layouts += [("linked", [key]) for key, part in parts_of(value) if type(part) is type(value)]
    if isinstance(value, dict):
        layouts += [("parents", []), ("parents", [0]), ("parents", [1])]
    return layouts


def codes_for(samples: list[Sample], reading: Reading) -> Iterator[Any]:
    # Moves in reverse order are a fault in building the path, though boards are not.
    if reading.layout in ("backwards", "linked", "parents"):
        yield "board"
        return
    yield from STEP_KINDS
    paths = []
    for sample in samples:
        value = part_at(sample.outcome.left, reading.place)
        steps = steps_in(value, reading.layout, reading.link, sample.outcome.question) or []
        paths.append([word_for(part_at(step, reading.within)) for step in steps])
    for stretch in slice(None), slice(1, None), slice(-1):
        words = sorted({word for path in paths for word in path[stretch]})
        if len(words) > len(DIRECTIONS):
            continue
        for letters in itertools.permutations(DIRECTIONS, len(words)):
            code = dict(zip(words, letters))
            if keeps_the_meanings(code):
                yield code


def keeps_the_meanings(code: dict[str, str]) -> bool:
    """The usual words must all name the blank's moves, or all name the tile's."""
    if not set(code) <= set(DIRECTIONS):
        return True
    pairs = {word + letter for word, letter in code.items()}
    return pairs <= {"uu", "dd", "ll", "rr"} or pairs <= {"ud", "du", "lr", "rl"}
