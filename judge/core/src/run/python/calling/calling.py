"""Calls the search within a Python program that cannot be given a board from its start.

    launcher.py search FILE probe REQUEST   finds a plan, and gives the function's name and the plan
    launcher.py search FILE answer PLAN     follows the plan, and gives a line for each board

REQUEST and PLAN are JSON. Each line of standard input has a width, a board and its goal. What is
given goes to `ANSWER_FILE`, apart from what the program prints. `adapt/calling/` is the other side.

    loading ─ survey ─ methods ─ guesses ─ calls ─ fitting ─→ plan ─ calls ─ readings ─→ answer

The launcher runs this file first of all, so the student's files hide none of its imports. The names
of its modules start with `judge_`, so they hide none of the student's.
"""

from __future__ import annotations

import contextlib
import io
import json
import sys
from typing import Any

import judge_stand_ins
from judge_boards import Question, Style, boards_along, is_solved_by
from judge_calls import Call, Caller
from judge_loading import Program
from judge_probe import Plan, Probe
from judge_readings import NO_SOLUTION, Reading, first_answer_in

ANSWER_FILE = "judge_answer.txt"


def question_in(line: str) -> Question:
    width, *tiles = map(int, line.split())
    cells = len(tiles) // 2
    return Question(tuple(tiles[:cells]), tuple(tiles[cells:]), width)


def call_from(fields: list[Any]) -> Call:
    receiver, name, arguments, style = fields
    return Call(receiver, name, arguments, Style(*style))


def plan_from(fields: list[Any]) -> Plan:
    function, call, readings, parity_test = fields
    return Plan(
        function,
        call_from(call),
        [Reading(*reading) for reading in readings],
        call_from(parity_test) if parity_test else None,
    )


def is_refused(program: Program, test: Call, question: Question) -> bool:
    program.load()
    with contextlib.redirect_stdout(io.StringIO()):
        return not Caller(program, question, test.style).make(test).left["result"]


def answer(program: Program, plan: Plan, question: Question) -> str:
    if plan.parity_test is not None and is_refused(program, plan.parity_test, question):
        if not plan.readings:
            print(NO_SOLUTION)
        return NO_SOLUTION
    program.load()
    outcome = Caller(program, question, plan.call.style).make(plan.call)
    found = first_answer_in(outcome, plan.readings) if plan.readings else ""
    # A direction would not say which of two blanks moves, so such a path is given as its boards.
    is_a_path = plan.readings and set(found.lower()) <= set("udlr")
    if question.goal.count(0) > 1 and is_a_path and is_solved_by(question, found):
        return "\n".join(" ".join(map(str, board)) for board in boards_along(question, found))
    return found


def run(launcher: Any, path: str) -> None:
    task = sys.argv[1]
    details = json.loads(sys.argv[2])
    del sys.argv[1:]
    questions = [question_in(line) for line in sys.stdin]
    judge_stand_ins.stand_in_for_the_system()
    program = Program(launcher, path)
    with open(ANSWER_FILE, "w", encoding="utf-8") as answers:
        if task == "answer":
            for question in questions:
                print(answer(program, plan_from(details), question), file=answers)
            return
        with contextlib.redirect_stderr(io.StringIO()):
            plan = Probe(program, questions, details).plan()
        if plan is not None:
            print(plan.function, json.dumps(plan), sep="\n", file=answers)


# This comes before a fork server imports anything for the program.
judge_stand_ins.stand_in_for_libraries()
