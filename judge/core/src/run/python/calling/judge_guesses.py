"""Lists the ways in which a function might be given a board, with the likeliest first.

A guess is a Python expression after its cost, which says how unlikely it is. The expressions use
the names of `Caller.words`.
"""

from __future__ import annotations

import ast
import re
from typing import Any, List, Tuple

from judge_calls import GOAL, START
from judge_methods import AskedSearch
from judge_settings import Settings, is_a_setting, module_of, reference
from judge_survey import Class, Function, Parameter, Survey, name_of, nodes_in

Guesses = List[Tuple[int, str]]

MOST_GUESSES = 60
# A board may be wrapped in so many of the program's own objects, as in `Node(Board(tiles))`.
MOST_WRAPPERS = 2
# Of the boards that an object has, so many are tried as its start.
MOST_SLOTS = 3
# These belong to a board as it is given, and so are no sign of an object of the program's own.
BUILT_IN_ATTRIBUTES = {*dir(list), *dir(str), "flatten", "shape", "tolist", "reshape", "tobytes"}
HOLDS_A_BOARD = re.compile(START.pattern + "|node|problem|game|data")
BOARD_OR_SETTING = ("pos", "position", "x", "rows")
NOT_THE_GOAL_ITSELF = re.compile("(?i)pos|test|check|^is_|index|map$|dict|coord|func|fn$")


def cheapest(guesses: list[tuple[int, Any]], most: int = MOST_GUESSES) -> list[tuple[int, Any]]:
    return sorted(guesses, key=lambda guess: guess[0])[:most]


def dearer(guesses: Guesses, extra: int) -> Guesses:
    return [(cost + extra, expression) for cost, expression in guesses]


def is_for_the_goal(parameter: Parameter) -> bool:
    name = parameter.name
    return bool(GOAL.search(name)) and not NOT_THE_GOAL_ITSELF.search(name) and name != "win"


def parameter_for_the_board(parameters: list[Parameter]) -> Parameter | None:
    """This is the first that is named like a board, or else the first whose name says nothing."""
    possible = [each for each in parameters if not GOAL.search(each.name)]
    unnamed = [each for each in possible if not is_a_setting(each.name)]
    named = [each for each in unnamed if HOLDS_A_BOARD.search(each.name)]
    ambiguous = [each for each in parameters[:1] if each.name in BOARD_OR_SETTING]
    return next(iter(named + unnamed + ambiguous), None)


class Guesser:
    def __init__(self, survey: Survey, asked: AskedSearch, heuristic: str) -> None:
        self.survey = survey
        self.asked = asked
        self.settings = Settings(survey, asked, heuristic)
        self.built: dict[tuple[Class, str, int], Guesses] = {}

    def calls(self, function: Function) -> list[tuple[int, tuple[str, str]]]:
        """Gives each receiver and list of arguments, after the cost of both."""
        board = parameter_for_the_board(function.parameters)
        pairs = []
        if board is not None:
            receivers = self.receivers(function) + dearer(self.holders(function), 3)
            pairs.append((receivers, self.arguments_of(function, board)))
        # The object, the module or the window may have the board.
        extra = 0
        if board is not None and not board.is_optional:
            extra = 6 if HOLDS_A_BOARD.search(board.name) else 2
        pairs.append((dearer(self.holders(function), extra), self.arguments_of(function, None)))

        calls = []
        for receivers, all_arguments in pairs:
            for cost, receiver in cheapest(receivers):
                calls += [(cost + more, (receiver, each)) for more, each in all_arguments]
        return cheapest(calls)

    def classes_with(self, function: Function) -> list[Class]:
        """Gives none for what is called as a function. A class for another method is left out."""
        if function.name == "__init__":
            return []
        classes = [each for each in self.survey.classes if function in each.methods.values()]
        fitting = [each for each in classes if not self.asked.is_of_another_method(each.name)]
        # A base may leave the heuristic to the classes that derive from it.
        bases = {base for each in classes for base in each.bases}
        return sorted(fitting or classes, key=lambda each: each.name in bases)

    def receivers(self, function: Function) -> Guesses:
        """Gives what has the function, where the board is among the arguments."""
        classes = self.classes_with(function)
        if not classes:
            return [(0, module_of(function.file))]
        receivers = []
        for cls in classes:
            receivers += self.without_a_board(cls) + self.built_from(cls, "start()", 1)
            receivers += dearer(self.built_from(cls, "goal()", 1), 1)
        return receivers

    def holders(self, function: Function) -> Guesses:
        """Gives what has the function, and has been given the board."""
        classes = self.classes_with(function)
        holders = []
        bare = [] if classes else [(0, module_of(function.file))]
        for cls in classes:
            holders += self.built_from(cls, "start()", MOST_WRAPPERS)
            bare += self.without_a_board(cls)
        for cost, receiver in cheapest(bare, 3):
            holders += dearer(planted(receiver), cost)
            for index, between in enumerate([None, "", " ", ","]):
                holders.append((cost + 2 + bool(index), f"type_in({receiver}, {between!r})"))
        return holders

    def without_a_board(self, cls: Class) -> Guesses:
        board = parameter_for_the_board(cls.parameters)
        needs_a_board = board and not board.is_optional and HOLDS_A_BOARD.search(board.name)
        guesses = []
        for cost, arguments in self.arguments(cls.name, cls.parameters, {}):
            made = f"set_up({reference(cls.file, cls.name)}, {arguments})"
            guesses.append((cost + (4 if needs_a_board else 0), made))
        return guesses

    def built_from(self, cls: Class, board: str, wrappers: int) -> Guesses:
        """`board` is the start or the goal. It may be wrapped in so many further objects."""
        key = (cls, board, wrappers)
        parameter = parameter_for_the_board(cls.parameters)
        if parameter is None or key in self.built:
            return self.built.get(key, [])
        given = {
            parameter.name: self.forms(board, cls.methods.get("__init__"), parameter, wrappers)
        }
        extra = 0 if HOLDS_A_BOARD.search(parameter.name) else 1
        if parameter.name == "root":
            extra = 5
        self.built[key] = [
            (cost + extra, f"{reference(cls.file, cls.name)}({arguments})")
            for cost, arguments in self.arguments(cls.name, cls.parameters, given, wrappers)
        ]
        return self.built[key]

    def forms(self, board: str, user: Function | None, given: Parameter, wrappers: int) -> Guesses:
        """Gives the board as it is, and in each of the program's objects that could hold it."""
        attributes = attributes_used(user, given.name)
        forms = [(3 if attributes else 0, board)]
        if wrappers == 0:
            return forms
        for cls in self.survey.classes:
            if user is not None and user.called_as == cls.name:
                continue
            has_them = bool(attributes) and attributes <= cls.names | set(cls.methods)
            extra = 0 if has_them or cls.name in given.annotation else 2
            wrapped = list(self.built_from(cls, board, wrappers - 1))
            if board == "start()" and wrappers == MOST_WRAPPERS:
                for cost, made in self.without_a_board(cls)[:1]:
                    wrapped += dearer(planted(made)[:1], cost)
            forms += dearer(wrapped, extra)
        return cheapest(forms)

    def arguments_of(self, function: Function, board: Parameter | None) -> Guesses:
        given = {}
        if board is not None:
            given[board.name] = self.forms("start()", function, board, MOST_WRAPPERS)
        return self.arguments(function.called_as, function.parameters, given, 1, function)

    def arguments(
        self,
        called_as: str,
        parameters: list[Parameter],
        given: dict[str, Guesses],
        wrappers: int = 0,
        user: Function | None = None,
    ) -> Guesses:
        """Gives whole lists of arguments. `given` has the guesses for the board's parameter."""
        lists: list[tuple[int, list[str]]] = [(0, [])]
        may_lack_its_goal = bool(given) and not any(map(is_for_the_goal, parameters))
        for index, parameter in enumerate(parameters):
            if parameter.name in given:
                guesses = given[parameter.name]
            elif is_for_the_goal(parameter):
                guesses = self.forms("goal()", user, parameter, min(wrappers, 1))
            else:
                guesses = list(enumerate(self.settings.values(called_as, index, parameter)))
                follows_the_board = index > 0 and parameters[index - 1].name in given
                if may_lack_its_goal and follows_the_board and not is_a_setting(parameter.name):
                    guesses = [(0, "goal()"), *dearer(guesses, 1)]
            longer = [(a + b, [*so_far, each]) for a, so_far in lists for b, each in guesses]
            lists = cheapest(longer)
        return [(cost, joined(parameters, values)) for cost, values in lists]


def planted(holder: str) -> Guesses:
    one_by_one = [(3, f"plant({holder}, {choice})") for choice in range(MOST_SLOTS)]
    return [(1, f"plant({holder})"), *one_by_one]


def attributes_used(function: Function | None, variable: str) -> set[str]:
    if function is None:
        return set()
    nodes = nodes_in(function.node, ast.Attribute)
    used = {node.attr for node in nodes if name_of(node.value) == variable}
    return used - BUILT_IN_ATTRIBUTES


def joined(parameters: list[Parameter], values: list[str]) -> str:
    """An empty value leaves the default, so those after it are given by name."""
    arguments = []
    for index, (parameter, value) in enumerate(zip(parameters, values)):
        if value:
            arguments.append(f"{parameter.name}={value}" if "" in values[:index] else value)
    return ", ".join(arguments)
