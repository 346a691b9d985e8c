"""Says which of a program's searches is the one that was asked for.

Many programs hold a second search, for comparison. That one is never called, even if the first
cannot be, so a right breadth-first search earns nothing for a wrong A*.
"""

from __future__ import annotations

import ast
import os
import re
from types import CodeType

from judge_meter import key_of
from judge_survey import Function, Survey, nodes_in

# The keys are as in problem.toml. The first that matches a name is what the name says.
METHODS = {
    "ida": r"(?<![a-z])ida|deepening_?a_?star",
    "astar": r"(?<![a-z])a[_ -]?(star|\*|星|estrel|etoile)|astar|^ast$",
    "greedy": r"greedy|gbfs|贪",
    "bfs": r"bfs|breadth|广度|宽度",
    "ids": r"(?<![a-z])ids|iddfs|deepening",
    "dfs": r"dfs|dls|depth.?(first|limited)|深度优先",
    "ucs": r"ucs|uniform|dijkstra",
}
PLAINLY_A_HEURISTIC = re.compile("(?i)heur|manhat|misplac|hamming|曼哈顿")
HEURISTIC = re.compile(
    PLAINLY_A_HEURISTIC.pattern + r"|^_*[hf][n\dx]?$|^_*[hf]_|_[hf]n?$|dist|estim|conflict|eval"
)
# Such a function makes or picks a heuristic, and the search need not call it.
PREPARING = re.compile("(?i)table|build|pre|init|make|select|choose|name")
ORDERING = re.compile("(?i)heap|priority|sort|^(arg)?min$|bound|threshold")
FIRST_IN_FIRST_OUT = {"popleft", "Queue"}


def method_named(name: str) -> str:
    """Gives the method that a name speaks of, or an empty string."""
    words = re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()
    for method, pattern in METHODS.items():
        if re.search(pattern, words):
            return method
    return ""


def is_plainly_a_heuristic(function: Function) -> bool:
    if PREPARING.search(function.name) or not function.returns_a_value:
        return False
    return bool(PLAINLY_A_HEURISTIC.search(function.name))


class AskedSearch:
    """The functions that may be the search that the problem asks for."""

    def __init__(self, survey: Survey, method: str, taken: list[str]) -> None:
        """`taken` are the functions that the problem's other parts call."""
        self.survey = survey
        # IDA* satisfies A*.
        self.methods = ("astar", "ida") if method == "astar" else (method,)
        loops = [each for each in survey.functions if nodes_in(each.node, ast.While)]
        searches = [each for each in survey.functions if each.is_a_search] or loops
        for function in loops:
            if method_named(function.name) in self.methods and function not in searches:
                searches.append(function)

        self.searches = self.nearest_to_the_method(searches)
        helpers = survey.reach(self.searches)
        self.barred = {each.key for each in searches if each not in helpers}
        self.barred |= {each.key for each in survey.functions if each.name in taken}
        has_a_heuristic = any(map(is_plainly_a_heuristic, survey.functions))
        self.needs_a_heuristic = has_a_heuristic and "astar" in self.methods

    def is_of_another_method(self, name: str) -> bool:
        return method_named(name) not in ("", *self.methods)

    def nearest_to_the_method(self, searches: list[Function]) -> list[Function]:
        named = [each for each in self.survey.functions if method_named(each.name) in self.methods]
        reached = self.survey.reach(named)
        by_name = []
        for search in searches:
            if search in named:
                by_name.append(search)
            elif self.is_of_another_method(search.name) and not self.is_guided(search):
                continue
            elif search in reached or self.lies_in_a_namesake(search):
                by_name.append(search)
        if by_name or "astar" not in self.methods:
            return by_name

        guided = [each for each in searches if self.is_guided(each)]
        unnamed = [each for each in guided if not self.is_of_another_method(each.name)]
        if guided or named:
            return unnamed or guided
        return [each for each in searches if not self.is_of_another_method(each.name)] or searches

    def lies_in_a_namesake(self, search: Function) -> bool:
        """Whether its class or its file is named for the method, and it could be that."""
        place = method_named(search.owner) or method_named(os.path.basename(search.file))
        if self.is_of_another_method(search.name) or place not in self.methods:
            return False
        return "astar" not in self.methods or self.is_guided(search)

    def is_guided(self, search: Function) -> bool:
        names = self.survey.names_reached(search)
        if not any(HEURISTIC.search(name) or name == "abs" for name in names):
            return False
        if any(ORDERING.search(name) for name in names):
            return True
        return not names & FIRST_IN_FIRST_OUT and not self.is_of_another_method(search.name)

    def was_run(self, entered: set[CodeType]) -> bool:
        """Whether a call that has entered these functions has made the search."""
        keys = set(map(key_of, entered))
        if not any(search.key in keys for search in self.searches):
            return False
        # One function may search in several ways, by what it is given.
        return not self.needs_a_heuristic or any(HEURISTIC.search(code.co_name) for code in entered)

    def callers(self) -> list[Function]:
        """Gives the other functions that may lead to the search."""
        callers = []
        for function in self.survey.functions:
            if function in self.searches or function.key in self.barred:
                continue
            if any(each in self.searches for each in self.survey.reach([function])):
                callers.append(function)
        return callers
