"""Stands in for windows, terminals and the person at them, so that nothing is shown or awaited."""

from __future__ import annotations

import builtins
import os
import re
import sys
import threading
import time
from importlib.machinery import ModuleSpec
from types import CodeType, FunctionType
from typing import Any, Iterator, NoReturn

ROOT = os.environ["HOME"]
# These get stand-ins whether or not they are installed, so that every machine does the same.
PACKAGES = set(
    """PIL PyQt4 PyQt5 PyQt6 PySide2 PySide6 PySimpleGUI FreeSimpleGUI arcade blessed colorama
    curses customtkinter cv2 dearpygui easygui flet graphviz ipywidgets keyboard kivy matplotlib
    msvcrt pgzrun pygame pygame_gui pyglet pylab pynput rich seaborn streamlit termcolor termios
    tkinter ttkbootstrap ttkthemes tty turtle winsound wx""".split()
)
KEY_READERS = {"getch", "get_wch", "getkey", "getstr", "inkey", "read_key"}
GETTERS = {"get", "text", "value", "currentText", "toPlainText", "GetValue"}
SETTERS = {"set", "setText", "setValue", "setCurrentText", "SetValue"}
TEXT_BOX = re.compile("Entry|Edit|^Text$|TextCtrl|Spin[bB]ox")
PAIR = re.compile("size|maxyx|pos|center|topleft")


class WantsInput(BaseException):
    """The program waits for a person. No `except Exception` of its own can catch this."""


# These are what the next text boxes hold, in the order in which the program first reads them.
typed: list[str] = []


class StandIn:
    """Takes whatever is asked of it. It remembers only a value that the program has put in it."""

    _name = ""
    _owner: Any = None
    _value: Any = None
    _is_an_unread_box = False

    def __init__(self, *args: object, **options: object) -> None:
        """A subclass may call this, as in `tk.Frame.__init__(self)`, so it does nothing."""

    def __getattr__(self, name: str) -> Any:
        part = attribute(name)
        if isinstance(part, StandIn):
            part._owner = self
        setattr(self, name, part)
        return part

    def __call__(self, *args: Any, **options: Any) -> Any:
        if self._name in KEY_READERS:
            raise WantsInput
        if self._owner is not None and self._name in GETTERS:
            return self._owner._content()
        if self._owner is not None and self._name in SETTERS and args:
            self._owner._value = args[0]
        if self._owner is not None and self._name == "addItems" and self._owner._value is None:
            self._owner._value = next(iter(args[0]), None)
        is_a_decorator = len(args) == 1 and isinstance(args[0], FunctionType)
        if is_a_decorator:
            return args[0]
        made = named(self._name)
        made._value = options.get("value", next(iter(options.get("values", ())), None))
        if TEXT_BOX.search(self._name):
            made._is_an_unread_box = True
            options.get("textvariable", made)._is_an_unread_box = True
        return made

    def _content(self) -> Any:
        if self._is_an_unread_box and typed:
            self._is_an_unread_box = False
            text = typed.pop(0)
            self._value = int(text) if self._name == "IntVar" else text
        return StandIn() if self._value is None else self._value

    def __mro_entries__(self, bases: object) -> tuple[type]:
        """Each base is a new class, since a class cannot have the same one twice."""
        return (type(self._name, (Widget,), {}),)

    def __iter__(self) -> Iterator[int]:
        return iter([1, 1] if PAIR.search(self._name) else [])

    def __format__(self, how: str) -> str:
        return ""


class Widget:
    """This is the base of a program's class that derives from a library's."""

    def __init__(self, *args: object, **options: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return attribute(name)

    def __setitem__(self, key: object, value: object) -> None:
        pass


def named(name: str) -> StandIn:
    stand_in = StandIn()
    stand_in._name = name
    return stand_in


def attribute(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    if name.lower().endswith("error"):
        return type(name, (Exception,), {})
    return named(name)


def add_operators() -> None:
    """Lets a stand-in be a number, a container or a context, as a program may take it to be."""
    arithmetic = "add sub mul truediv floordiv mod or and".split()
    for name in arithmetic + [f"r{name}" for name in arithmetic]:
        setattr(StandIn, f"__{name}__", lambda self, other: self)
    for name in "neg abs round getitem setitem enter deepcopy".split():
        setattr(StandIn, f"__{name}__", lambda self, *args: self)
    for name in "bool lt le gt ge contains exit instancecheck".split():
        setattr(StandIn, f"__{name}__", lambda self, *args: False)
    for name, value in ("int", 1), ("index", 1), ("float", 1.0), ("len", 0):
        setattr(StandIn, f"__{name}__", lambda self, value=value: value)


def names_used_by(code: CodeType) -> set[str]:
    names = set(code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            names |= names_used_by(constant)
    return names


def names_for_a_star() -> list[str]:
    """Answers `from tkinter import *` with every name that the importing file may lack."""
    frame: Any = sys._getframe()
    while frame.f_back and not frame.f_code.co_filename.startswith(ROOT):
        frame = frame.f_back
    lacking = names_used_by(frame.f_code) - set(frame.f_globals) - set(vars(builtins))
    return sorted(name for name in lacking if name.isidentifier() and not name.startswith("_"))


class Libraries:
    """Finds and loads a stand-in for each of `PACKAGES`, and for every module within them."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> Any:
        package = name.partition(".")[0]
        is_the_students = os.path.exists(os.path.join(sys.path[0], package + ".py"))
        if package not in PACKAGES or is_the_students:
            return None
        loader: Any = Libraries
        return ModuleSpec(name, loader, is_package=True)

    @staticmethod
    def create_module(spec: object) -> None:
        return None

    @staticmethod
    def exec_module(module: Any) -> None:
        def look_up(name: str) -> Any:
            if name == "__all__":
                return names_for_a_star()
            # A constant such as `K_UP` must be the same each time.
            return vars(module).setdefault(name, attribute(name))

        module.__getattr__ = look_up


def wait_for_a_person(*args: object, **options: object) -> NoReturn:
    raise WantsInput


def do_nothing(*args: object, **options: object) -> int:
    return 0


def leave(status: object = None) -> NoReturn:
    raise SystemExit(status)


class NoInput:
    """This is standard input, at which nobody types."""

    __getattr__ = wait_for_a_person
    __iter__ = wait_for_a_person


def stand_in_for_libraries() -> None:
    add_operators()
    for name in list(sys.modules):
        if name.partition(".")[0] in PACKAGES:
            del sys.modules[name]
    sys.meta_path.insert(0, Libraries)


def stand_in_for_the_system() -> None:
    vars(sys).update(stdin=NoInput())
    vars(builtins).update(input=wait_for_a_person, exit=leave, quit=leave)
    vars(time).update(sleep=do_nothing)
    vars(os).update(system=do_nothing)
    # A thread does its work as it is started, and a timer never does. So nothing can end a wait,
    # such as that for an item of an empty queue.
    thread: Any = threading.Thread
    thread.start = lambda self: isinstance(self, threading.Timer) or self.run()
    thread.join = do_nothing
    condition: Any = threading.Condition
    condition.wait = wait_for_a_person
