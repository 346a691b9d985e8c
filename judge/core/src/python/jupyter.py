"""The names that Jupyter gives a notebook, and that a script exported from one still uses."""

import builtins
import sys

TIMERS = ("capture", "prun", "time", "timeit")


class Shell:
    """Runs the code that a magic would time, and ignores all else that is asked of it."""

    def run_line_magic(self, name: str, line: str) -> None:
        if name in TIMERS and not line.startswith("-"):
            exec(line, sys._getframe(1).f_globals, sys._getframe(1).f_locals)

    def run_cell_magic(self, name: str, line: str, cell: str) -> None:
        if name in TIMERS:
            exec(cell, sys._getframe(1).f_globals)

    def __getattr__(self, name: str) -> object:
        return lambda *args, **options: None


def display(*values: object, **options: object) -> None:
    for value in values:
        print(value)


vars(builtins).update(display=display, get_ipython=Shell)
