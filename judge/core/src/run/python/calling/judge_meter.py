"""Stops a program after so many lines. A count, unlike a time, is the same on every machine."""

from __future__ import annotations

import os
import sys
from types import CodeType, FrameType
from typing import Any, Container, Tuple

# A function is known by its file and its first line.
FunctionKey = Tuple[str, int]

# The program's code lies under its home, or is run from a string, as a notebook's timed cell is.
OWN_CODE = (os.environ["HOME"], "<string>")
# Such a call does not stop the program, but counts towards the total.
LINES_FOR_A_LIBRARY_CALL = 3


class Halted(BaseException):
    """The meter has stopped the program. No `except Exception` of its own can catch this."""


def key_of(code: CodeType) -> FunctionKey:
    return (code.co_filename, code.co_firstlineno)


class Meter:
    """Within it the program may run `lines` lines, and may not enter a function that is `barred`.

    It takes the place of any other trace function, so the recorder sees nothing of what it runs.
    """

    # This is what all the meters have counted.
    total = 0

    def __init__(self, lines: int, barred: Container[FunctionKey]) -> None:
        self.lines = lines
        self.lines_left = lines
        self.barred = barred
        self.entered: set[CodeType] = set()
        # Binding the method anew for each line would be slow.
        self.tracer = self.on_line

    def __enter__(self) -> Meter:
        self.outer = sys.gettrace()
        sys.settrace(self.on_call)
        return self

    def __exit__(self, *failure: Any) -> Any:
        sys.settrace(self.outer)
        Meter.total += self.lines - self.lines_left

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        if not code.co_filename.startswith(OWN_CODE):
            Meter.total += LINES_FOR_A_LIBRARY_CALL
            return None
        if code not in self.entered:
            # A file's own code may have the same first line as its first function.
            if code.co_name != "<module>" and key_of(code) in self.barred:
                raise Halted
            self.entered.add(code)
        return self.tracer

    def on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        self.lines_left -= 1
        if self.lines_left < 0:
            raise Halted
        return self.tracer
