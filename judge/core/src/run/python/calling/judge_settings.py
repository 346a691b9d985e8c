"""Guesses the arguments that are no boards: a heuristic, a mode, a limit, a parent or a window.

The search must be the one that the program would run. So nothing is guessed where the source shows
what the program itself passes.
"""

from __future__ import annotations

import ast
import re

from judge_loading import short_name
from judge_methods import HEURISTIC, PLAINLY_A_HEURISTIC, AskedSearch, method_named
from judge_survey import (
    NO_LITERAL,
    Function,
    Parameter,
    Survey,
    literal,
    name_of,
    nodes_in,
    top_level,
)

# These follow from the board, so what the program passes for a board of its own is of no use.
OF_THE_BOARD = [
    (r"^(x|r|i|row)0?$|(blank|empty|zero|space)_?(x|r|i|row)$", ["row", "column"]),
    (r"^(y|c|j|col|column)0?$|(blank|empty|zero|space)_?(y|c|j|col)$", ["column", "row"]),
    (r"blank|empty|zero|space|hole|^(pos|loc)", ["(row, column)", "blank", "[row, column]"]),
    (r"^(n_?)?(rows|height)$", ["height"]),
    (r"^(n|k|dim\w*|width|side|(n_?)?col(umn)?s|(board_?|grid_?)?size)$", ["width", "width**2"]),
]
A_CHOICE = r"heur|^h\d?$|^h_|^hf|func|fn$|dist|eval|method|mode$|alg|strategy|choice|type|kind|opt"
USUAL_VALUES = [
    (r"max|limit|timeout|bound", ["10**9"]),
    (r"^w$|weight", ["1"]),
    (
        r"master|screen|canvas|window|^win$|surface|^app$|ui$|callback|scr$|^on_|draw|pen$|log",
        ["stand_in()"],
    ),
    (r"path|moves|history|actions|route|open", ["[]", "''", "0"]),
    (r"visited|closed|seen|explored", ["set()", "[]", "{}"]),
    (r"parent|^pre|father|last|move|action|dir|^op", ["None", "stand_in()", "''", "0"]),
    (r"^[gf]n?$|^[gf]_?(val|score)|depth|cost|level|step|priority", ["0"]),
    (r"verbose|debug|show|print|trace|flag|^use_", ["False", "True"]),
    (A_CHOICE, ["0", "1", "2"]),
]
ANY_VALUES = ["None", "0", "stand_in()", "1"]
MOST_SETTINGS = 8


def usual_values(name: str, table: list[tuple[str, list[str]]]) -> list[str]:
    for pattern, values in table:
        if re.search(pattern, name.lower()):
            return values
    return []


def is_a_setting(name: str) -> bool:
    """Whether a parameter's name says that it is for something else than a board."""
    return bool(usual_values(name, OF_THE_BOARD + USUAL_VALUES))


def module_of(file: str) -> str:
    return f"files[{short_name(file)!r}]"


def reference(file: str, name: str) -> str:
    return f"{module_of(file)}.{name}"


class Settings:
    def __init__(self, survey: Survey, asked: AskedSearch, heuristic: str) -> None:
        """`heuristic` is part of the name of the one to prefer."""
        self.survey = survey
        self.asked = asked
        self.heuristic = heuristic
        self.calls = survey.nodes(ast.Call)
        # This has an expression for each function and constant at the top of a file.
        self.globals: dict[str, str] = {}
        for file, tree in survey.trees.items():
            for node in top_level(tree.body):
                for target in getattr(node, "targets", []):
                    self.globals[name_of(target)] = reference(file, name_of(target))
        for function in survey.functions:
            self.globals[function.name] = self.expression_for(function)
        self.globals.pop("", None)
        self.parameters = {each.arg for each in survey.nodes(ast.arg)}
        # A name is here once for each place that sets it, such as a loop or an assignment.
        variables = survey.nodes((ast.Name, ast.Attribute))
        self.stores = [name_of(each) for each in variables if isinstance(each.ctx, ast.Store)]
        self.assignments: dict[str, list[ast.expr]] = {}
        for assignment in survey.nodes(ast.Assign):
            for target in filter(name_of, assignment.targets):
                self.assignments.setdefault(name_of(target), []).append(assignment.value)
        self.choices = self.heuristics() + self.modes()

    def values(self, called_as: str, index: int, parameter: Parameter) -> list[str]:
        """Gives expressions, with the likeliest first. An empty one leaves the default."""
        of_the_board = usual_values(parameter.name, OF_THE_BOARD)
        if of_the_board:
            return [""] * parameter.is_optional + of_the_board
        passed = self.passed(called_as, index, parameter)
        values = [each for each in passed if each is not None]
        own = [each for each in values if not self.asked.is_of_another_method(tail(each))]
        if own and None not in passed:
            return list(dict.fromkeys(self.with_the_heuristic_first(own)))
        # A search's root is its board, so the name is in no table. Any other root is a window.
        if parameter.name == "root":
            values.append("stand_in()")
        if parameter.is_optional:
            values.append("")
        usual = usual_values(parameter.name, USUAL_VALUES)
        is_a_choice = re.search(A_CHOICE, parameter.name.lower()) or not usual
        if is_a_choice:
            values += self.compared_with(parameter.name) + self.choices
            values = [each for each in values if not self.asked.is_of_another_method(tail(each))]
            values = self.with_the_heuristic_first(values)
        if is_a_choice or not parameter.is_optional:
            values = values[: MOST_SETTINGS - 1]
            values += usual or ANY_VALUES
        return list(dict.fromkeys(values))[: MOST_SETTINGS + 2]

    def with_the_heuristic_first(self, values: list[str]) -> list[str]:
        return sorted(values, key=lambda each: self.heuristic not in each.lower() and each != "")

    def passed(self, called_as: str, index: int, parameter: Parameter) -> list[str | None]:
        """Gives what the program's own calls pass. None is for what the source does not show."""
        values: list[str | None] = []
        for call in self.calls:
            if name_of(call.func) != called_as:
                continue
            arguments = call.args[index : index + 1]
            arguments += [each.value for each in call.keywords if each.arg == parameter.name]
            if not arguments and parameter.is_optional:
                values.insert(0, "")
            is_unpacked = any(each.arg is None for each in call.keywords)
            if is_unpacked or nodes_in(call, ast.Starred):
                values.append(None)
            for argument in arguments:
                values += self.values_of(argument)
        return values

    def values_of(self, argument: ast.expr) -> list[str | None]:
        """A variable has each value that is assigned to its name, anywhere in the program."""
        constant = self.constant(argument)
        if constant is not None:
            return [constant]
        name = name_of(argument)
        values: list[str | None] = []
        if name in self.globals:
            values.append(self.globals[name])
        assigned = [self.constant(value) for value in self.assignments.get(name, [])]
        is_a_parameter = isinstance(argument, ast.Name) and name in self.parameters
        if is_a_parameter or not assigned or len(assigned) < self.stores.count(name):
            assigned.append(None)
        return values + assigned

    def constant(self, node: ast.expr) -> str | None:
        """Gives the expression for a literal, or for one of the program's functions."""
        if literal(node) is not NO_LITERAL:
            return repr(literal(node))
        name = name_of(node)
        if name not in self.stores and any(each.name == name for each in self.survey.functions):
            return self.globals[name]
        return None

    def compared_with(self, name: str) -> list[str]:
        values = []
        for test in self.survey.nodes(ast.Compare):
            value = literal(test.comparators[0])
            if name_of(test.left) == name and isinstance(value, (str, int)):
                values.append(repr(value))
        return values

    def expression_for(self, function: Function) -> str:
        if not function.owner:
            return reference(function.file, function.name)
        of_its_class = reference(function.file, f"{function.owner}.{function.name}")
        takes_only_itself = not function.parameters
        is_of_the_searcher = any(each.owner == function.owner for each in self.asked.searches)
        if is_of_the_searcher and not takes_only_itself:
            return f"(lambda *given: receiver.{function.name}(*given))"
        return of_its_class

    def heuristics(self) -> list[str]:
        found = []
        for function in self.survey.functions:
            if not HEURISTIC.search(function.name) or not function.returns_a_value:
                continue
            found.append(self.expression_for(function))
            if len(function.parameters) == 2:
                found.append(f"(lambda board: {found[-1]}(board, goal()))")
        found.sort(key=lambda each: not PLAINLY_A_HEURISTIC.search(each))
        found.sort(key=lambda each: self.heuristic not in each.lower())
        return found[:2]

    def modes(self) -> list[str]:
        """Gives the short strings that name the method or the heuristic, as a menu has them."""
        found = []
        for text in map(literal, self.survey.nodes(ast.expr)):
            if not isinstance(text, str) or len(text.split()) > 3:
                continue
            is_a_heading = ":" in text
            names_a_heuristic = PLAINLY_A_HEURISTIC.search(text) and "heuristic" != text.lower()
            if not is_a_heading and (method_named(text) in self.asked.methods or names_a_heuristic):
                found.append(repr(text))
        found.sort(key=lambda each: self.heuristic not in each.lower() and not method_named(each))
        return list(dict.fromkeys(found))[:3]


def tail(expression: str) -> str:
    """Leaves out the file's name, which says nothing of one function in it."""
    return expression.rpartition("]")[2].strip("'")
