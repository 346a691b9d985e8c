"""Tries one way after another to call a program's search, until one gives answers.

The first that gives a legal path, or a count that could be a path's, is the plan. Whether its
answers are the shortest is for the judge to find, so a wrong search is never passed over for
another.
"""

from __future__ import annotations

import contextlib
import io
import re
from typing import Any, NamedTuple

from judge_boards import Question, plain
from judge_calls import Call, Caller
from judge_fitting import (
    Sample,
    held_readings,
    may_print_an_answer,
    returned_readings,
    returns_a_count,
    returns_an_answer,
)
from judge_guesses import Guesser, cheapest, parameter_for_the_board
from judge_inline import PREFIX
from judge_loading import Program, short_name
from judge_meter import Halted, Meter
from judge_methods import AskedSearch, method_named
from judge_readings import Reading
from judge_stand_ins import WantsInput
from judge_styles import likely_styles
from judge_survey import Function, Survey

MOST_FUNCTIONS = 10
MOST_WRAPPING_FUNCTIONS = 3
MOST_CALLS_OF_A_FUNCTION = 200
MOST_CALLS_OF_A_TEST = 8
# A wrong guess often searches without end, so the first board is shallow and has few lines.
LINES_FOR_THE_FIRST_BOARD = 60_000
LINES_FOR_A_LATER_BOARD = 2_000_000
LINES_FOR_A_SEARCH = 4_000_000
LINES_FOR_A_CALLER = 1_500_000
LINES_IN_ALL = 12_000_000
# Each guess counts as so many lines, beside those that it runs.
LINES_FOR_A_GUESS = 6_000
TEST_OF_PARITY = re.compile("(?i)(?<!un)(?<!in)(?<!not_)solve?able|can_?solve|has_?solution|有解")


class Plan(NamedTuple):
    """How every board is answered."""

    # This is the function's name, as the student is told it.
    function: str
    call: Call
    # There are none if the function prints its answer.
    readings: list[Reading]
    # This is the program's own test of whether a board has a solution, if it has one.
    parity_test: Call | None


class Probe:
    def __init__(self, program: Program, questions: list[Question], request: Any) -> None:
        self.program = program
        self.boards = list(zip(questions, request["depths"], request["totals"]))
        program.load()
        self.survey = Survey(program.trees)
        self.asked = AskedSearch(self.survey, request["method"], request["taken"])
        self.guesser = Guesser(self.survey, self.asked, request["heuristic"])
        self.styles = likely_styles(program, self.survey, questions[0])

    def plan(self) -> Plan | None:
        for function in self.functions():
            lines = LINES_FOR_A_SEARCH if function in self.asked.searches else LINES_FOR_A_CALLER
            most_lines = min(Meter.total + lines, LINES_IN_ALL)
            for call in self.calls(function):
                if Meter.total > most_lines:
                    break
                plan = self.plan_with(function, call)
                if plan is not None:
                    return plan._replace(parity_test=self.parity_test(call))
        return None

    def functions(self) -> list[Function]:
        """What hands on the search's result comes before it, since it knows what to pass."""
        callers = self.asked.callers()
        wrappers = [each for each in callers if is_a_wrapper(each)]
        others = [each for each in callers if not is_a_wrapper(each)]
        functions = sorted(wrappers, key=self.distance_from_the_request)[:MOST_WRAPPING_FUNCTIONS]
        for group in self.asked.searches, others:
            functions += sorted(group, key=self.distance_from_the_request)
        return functions[:MOST_FUNCTIONS]

    def distance_from_the_request(self, function: Function) -> tuple[bool, bool, bool]:
        method = method_named(function.name)
        is_with_the_heuristic = self.guesser.settings.heuristic in function.name.lower()
        return (method != self.asked.methods[0], method != "", not is_with_the_heuristic)

    def calls(self, function: Function) -> list[Call]:
        name = function.called_as
        if function.owner and name.startswith("__") and not name.endswith("__"):
            name = f"_{function.owner}{name}"
        calls = []
        for cost, (receiver, arguments) in self.guesser.calls(function):
            for more, style in self.styles:
                calls.append((cost + more, Call(receiver, name, arguments, style)))
        return [call for _, call in cheapest(calls, MOST_CALLS_OF_A_FUNCTION)]

    def plan_with(self, function: Function, call: Call) -> Plan | None:
        Meter.total += LINES_FOR_A_GUESS
        # Where a wrapper's result is no answer, the search's own may be.
        must_return = function not in self.asked.searches and is_a_wrapper(function)
        samples: list[Sample] = []
        readings = []
        for question, depth, total in self.boards:
            lines = LINES_FOR_A_LATER_BOARD if samples else LINES_FOR_THE_FIRST_BOARD
            sample = self.sample(call, question, depth, total, lines)
            if sample is None:
                return None
            samples.append(sample)
            readings = returned_readings(samples)
            if readings:
                continue
            is_the_last = len(samples) == len(self.boards)
            if must_return or (is_the_last and all(map(returns_an_answer, samples))):
                return None
            if not any(map(returns_a_count, samples)):
                readings = held_readings(samples)
            if not readings and not all(map(may_print_an_answer, samples)):
                return None
        return Plan(shown_name(function), call, readings, None)

    def sample(
        self, call: Call, question: Question, depth: int, total: int, lines: int
    ) -> Sample | None:
        """Gives None unless the call has ended well, and has made the search that is asked for."""
        self.program.load()
        printed = io.StringIO()
        try:
            with contextlib.redirect_stdout(printed), Meter(lines, self.asked.barred) as meter:
                outcome = Caller(self.program, question, call.style).make(call)
        except (Exception, SystemExit, Halted, WantsInput):
            return None
        if not self.asked.was_run(meter.entered):
            return None
        return Sample(outcome, printed.getvalue(), depth, total)

    def parity_test(self, search: Call) -> Call | None:
        """Finds the test that a window makes before it searches, whether that is right or wrong."""
        for function in self.survey.functions:
            is_used = function.name in self.program.names
            if not is_used or not TEST_OF_PARITY.search(function.name):
                continue
            calls = self.calls(function)
            calls.sort(key=lambda call: call.style != search.style)
            tests = [call for call in calls[:MOST_CALLS_OF_A_TEST] if self.tells_parity(call)]
            # A test that seems wrong may only have been given its board in the wrong form.
            right_tests = [call for call in tests if self.passes_every_board(call)]
            if tests:
                return (right_tests or tests)[0]
        return None

    def tells_parity(self, test: Call) -> bool:
        """Whether its verdict changes whenever two tiles are swapped."""
        for question, _, _ in self.boards:
            verdicts = {self.verdict(test, question), self.verdict(test, unsolvable(question))}
            if verdicts != {True, False}:
                return False
        return True

    def passes_every_board(self, test: Call) -> bool:
        return all(self.verdict(test, question) for question, _, _ in self.boards)

    def verdict(self, test: Call, question: Question) -> bool | None:
        self.program.load()
        with self.program.setting_up():
            result = plain(Caller(self.program, question, test.style).make(test).left["result"])
            return result if isinstance(result, bool) else None
        # The call has failed, and `setting_up` has swallowed its error.
        return None


def is_a_wrapper(function: Function) -> bool:
    return function.returns_a_value and parameter_for_the_board(function.parameters) is not None


def shown_name(function: Function) -> str:
    if function.name.startswith(PREFIX):
        return f"{short_name(function.file)}:{function.node.lineno}"
    if function.owner and function.name != "__init__":
        return f"{function.owner}.{function.name}"
    return function.called_as


def unsolvable(question: Question) -> Question:
    """Swaps two tiles of the start."""
    swapped = {1: 2, 2: 1}
    return question._replace(start=tuple(swapped.get(tile, tile) for tile in question.start))
