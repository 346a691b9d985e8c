"""Loads a program for its definitions, whatever else its files do when they are run.

Each statement at the top of a file runs by itself. It is given up if it fails, waits for input,
goes on for long or starts a search, and the next one runs. So constants and tables are made, while
menus, main loops and demonstrations are not.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import io
import os
import random
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType, FrameType
from typing import Any

import judge_stand_ins
from judge_inline import PLANTED, add_functions_for_loops, parsed
from judge_meter import FunctionKey, Meter
from judge_survey import Survey, name_of, names_in, nodes_in

ROOT = os.environ["HOME"]
GUARD = "__judge_statement__"
LINES_TO_SET_UP = 100_000
# A statement that has run out of lines once gets only so many when the program is loaded again.
LINES_FOR_A_RUNAWAY = 3_000
# A main loop spends its time in stand-ins, so each use of one counts as so many lines.
LINES_FOR_A_STAND_IN = 5


class SettingUp(Meter):
    """Runs code that only prepares for the search. Whatever ends it early is passed over."""

    def __enter__(self) -> SettingUp:
        self.stdout = sys.stdout
        sys.stdout = io.StringIO()
        super().__enter__()
        return self

    def __exit__(self, *failure: Any) -> bool:
        super().__exit__()
        sys.stdout = self.stdout
        return True

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_globals is vars(judge_stand_ins):
            self.lines_left -= LINES_FOR_A_STAND_IN
        return super().on_call(frame, event, argument)


class Statement(SettingUp):
    """Guards one statement at the top of a file."""

    # These are the places of the statements that have run out of lines.
    runaways: set[tuple[str, int]] = set()

    def __init__(self, frame: FrameType, barred: set[FunctionKey]) -> None:
        self.frame = frame
        self.place = (frame.f_code.co_filename, frame.f_lineno)
        is_a_runaway = self.place in self.runaways
        super().__init__(LINES_FOR_A_RUNAWAY if is_a_runaway else LINES_TO_SET_UP, barred)
        # The file's frame has begun already, so it would not be traced otherwise.
        self.outer_tracer = frame.f_trace
        frame.f_trace = self.tracer

    def __exit__(self, *failure: Any) -> bool:
        self.frame.f_trace = self.outer_tracer
        if self.lines_left < 0:
            self.runaways.add(self.place)
        return super().__exit__()


def guarded(statements: list[Any]) -> list[Any]:
    """Puts each statement under a guard of its own. Every line keeps its number."""
    all_guarded: list[ast.stmt] = []
    for statement in statements:
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            all_guarded.insert(0, statement)
            continue
        if isinstance(statement, ast.If):
            statement.body = guarded(statement.body)
            statement.orelse = guarded(statement.orelse)
        guard = parsed(f"with {GUARD}(): pass", statement)
        # Such a loop is a menu, a main loop or a search, and defines nothing.
        if not isinstance(statement, ast.While):
            guard.body = [statement]
        all_guarded.append(guard)
    return all_guarded


def narrow_the_handlers(tree: ast.Module) -> None:
    """Keeps a bare `except` from catching what the judge raises to stop the program."""
    for handler in nodes_in(tree, ast.ExceptHandler):
        if handler.type is None or name_of(handler.type) == "BaseException":
            handler.type = ast.copy_location(ast.Name("Exception", ast.Load()), handler)


def tree_of(source: bytes) -> ast.Module:
    tree = ast.parse(source)
    add_functions_for_loops(tree.body, GUARD)
    return tree


def imported_modules(tree: ast.Module) -> list[str]:
    names = [alias.name for node in nodes_in(tree, ast.Import) for alias in node.names]
    return names + [node.module for node in nodes_in(tree, ast.ImportFrom) if node.module]


def is_own_module(name: str) -> bool:
    return os.path.exists(os.path.join(sys.path[0], *name.split(".")) + ".py")


def file_of(module: Any) -> str:
    return str(getattr(module, "__dict__", {}).get("__file__"))


class Program:
    def __init__(self, launcher: Any, entry: str) -> None:
        self.launcher = launcher
        self.entry = entry
        # These are of the student's own files that have been loaded, and not of the course's.
        self.trees: dict[str, ast.Module] = {}
        self.compiled: dict[str, CodeType] = {}
        self.searches: set[FunctionKey] = set()
        # These are all the variables and attributes that its code names.
        self.names: set[str] = set()
        # These are those of them that it calls.
        self.called_names: set[str] = set()
        # A function may import these when it is called, so they are loaded with the rest.
        self.own_imports: list[str] = []
        # This has each loaded module, under the path of its file from the home folder.
        self.modules: dict[str, Any] = {}
        # These are the attributes and globals in which a board has been put since it was loaded.
        self.planted: set[str] = set()

        # The judge has imported `ast` and others, whose names a student's files may have.
        for name in list(filter(is_own_module, sys.modules)):
            del sys.modules[name]
        vars(builtins)[PLANTED] = self.planted
        vars(builtins)[GUARD] = lambda: Statement(sys._getframe(1), self.searches)
        loader: Any = SourceFileLoader
        usual_code = loader.get_code
        loader.get_code = lambda own, name: (
            self.code_of(own.path) if own.path.startswith(ROOT) else usual_code(own, name)
        )
        launcher.COMPILED[entry] = self.code_of(entry)

    def code_of(self, path: str) -> CodeType:
        if path in self.compiled:
            return self.compiled[path]
        with open(path, "rb") as file:
            source = file.read()
        if path not in map(self.launcher.path_of, self.launcher.PROVIDED):
            self.note(path, tree_of(source))
        tree = tree_of(source)
        narrow_the_handlers(tree)
        tree.body = guarded(tree.body)
        self.compiled[path] = compile(tree, path, "exec", dont_inherit=True)
        return self.compiled[path]

    def note(self, path: str, tree: ast.Module) -> None:
        self.trees[path] = tree
        self.names |= names_in(tree)
        self.called_names.update(name_of(call.func) for call in nodes_in(tree, ast.Call))
        self.searches.update(
            each.key for each in Survey({path: tree}).functions if each.is_a_search
        )
        self.own_imports += filter(is_own_module, imported_modules(tree))

    def load(self) -> None:
        """Loads it afresh, since a search may leave its lists behind in globals."""
        for name, _ in self.own_modules():
            del sys.modules[name]
        # A game shuffles its board as it starts.
        random.seed(0)
        judge_stand_ins.typed.clear()
        self.planted.clear()
        with contextlib.redirect_stderr(io.StringIO()), self.setting_up():
            self.launcher.load(self.entry, "__main__")
            for name in self.own_imports:
                __import__(name)
        self.modules = {}
        for _, module in self.own_modules():
            self.modules.setdefault(short_name(file_of(module)), module)

    def own_modules(self) -> list[tuple[str, Any]]:
        """Gives each with its name. The entry point is first, since it may be imported again."""
        own = [each for each in list(sys.modules.items()) if file_of(each[1]) in self.compiled]
        return sorted(own, key=lambda each: each[0] != "__main__")

    def setting_up(self) -> SettingUp:
        return SettingUp(LINES_TO_SET_UP, self.searches)


def short_name(path: str) -> str:
    """Names a file in a way that is the same in every run."""
    return os.path.relpath(path, ROOT)
