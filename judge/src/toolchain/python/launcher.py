"""Runs a student's Python for the judge.

    launcher.py syntax FILE                     compiles FILE
    launcher.py stdio ROOT FILE ARG...          runs FILE as a script
    launcher.py educoder ROOT FILE GOAL ARG...  calls salvePuzzle on the board on stdin

It reports on the runner's channel, as a tag and its fields, a line each. It imports nothing that
Python has not loaded: that is quick, and leaves students free to name a file `queue.py`.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any

CHANNEL: "str | int" = os.environ.get("JUDGE_CHANNEL", 3)
# What a fork server has compiled ahead.
COMPILED: "dict[str, Any]" = {}
# Replacing `__main__` would otherwise free this module while it runs.
LAUNCHER = sys.modules[__name__]


def report(*fields: str) -> None:
    with open(CHANNEL, "ab", closefd=isinstance(CHANNEL, str)) as channel:
        channel.write("\n".join(fields).encode("utf-8", "replace"))


def compile_file(path: str) -> "Any":
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec", dont_inherit=True)


def check_syntax(path: str) -> None:
    try:
        compile_file(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        if not getattr(error, "filename", None):
            print(f'  File "{path}"', file=sys.stderr)
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)


def load(path: str, name: str) -> "Any":
    module = type(sys)(name)
    module.__file__ = path
    module.__dict__["__builtins__"] = sys.modules["builtins"]
    sys.modules[name] = module
    # If `multiprocessing` is loaded already, it has taken the launcher for the main module.
    if name == "__main__" and "__mp_main__" in sys.modules:
        sys.modules["__mp_main__"] = module
    exec(COMPILED.get(path) or compile_file(path), module.__dict__)
    return module


def load_solution(path: str) -> "Any":
    """An instance of the student's class. Code under `if __name__ == "__main__"` does not run."""
    # Worker processes would otherwise run the judge's own script again.
    sys.modules["__main__"] = type(sys)("__main__")
    # Under its own name where it can be, so that worker processes can import it.
    name = os.path.basename(path).rpartition(".")[0]
    module = load(path, "__submission__" if name in sys.modules or "." in name else name)
    report("loaded", "")
    if not hasattr(module, "Solution"):
        classes = [value for value in vars(module).values() if isinstance(value, type)]
        report("no-class", *(c.__name__ for c in classes if c.__module__ == module.__name__))
        sys.exit(1)
    return module.Solution()


def take_input() -> str:
    """Leaves stdin at its end, so that test code in the student's file cannot wait on it."""
    with open(0, "rb", closefd=False) as stdin:
        return stdin.read().decode()


def call_salve_puzzle(path: str, goal: str) -> None:
    board = take_input().strip()
    solution = load_solution(path)
    if not hasattr(solution, "salvePuzzle"):
        names = [name for name in dir(solution) if not name.startswith("_")]
        report("no-method", *(name for name in names if callable(getattr(solution, name))))
        sys.exit(1)
    answer = solution.salvePuzzle(board, goal)
    if isinstance(answer, str):
        report("text", answer)
    elif (
        hasattr(answer, "__index__")
        and not isinstance(answer, bool)
        and not hasattr(answer, "__len__")
    ):
        report("text", str(int(answer)))
    else:
        report("wrong-type", type(answer).__name__, repr(answer)[:200])


def entries(error: BaseException) -> "list[TracebackType]":
    found = []
    entry = error.__traceback__
    while entry is not None:
        found.append(entry)
        entry = entry.tb_next
    return found


def report_missing_module(error: ImportError) -> None:
    """Names the module that is absent, then the ones whose own imports led to it."""
    # Without Tk's library the extension exists, but cannot load.
    if error.name and (isinstance(error, ModuleNotFoundError) or error.name == "_tkinter"):
        frames = [entry.tb_frame for entry in entries(error)]
        importers = [f.f_globals.get("__name__") for f in frames if f.f_code.co_name == "<module>"]
        report("missing-module", error.name, *map(str, importers))


def print_traceback(error: BaseException, root: str) -> None:
    """Shows only the frames in the student's own files."""
    trace = None
    for entry in reversed(entries(error)):
        if entry.tb_frame.f_code.co_filename.startswith(root):
            entry.tb_next = trace
            trace = entry
    sys.excepthook(type(error), error.with_traceback(trace), trace)


def prepare(root: str, path: str, args: "list[str]") -> None:
    if isinstance(CHANNEL, int):
        os.set_inheritable(CHANNEL, False)
    sys.path[0] = os.path.dirname(path)
    if root not in sys.path:
        sys.path.append(root)
    sys.argv = [path, *args]


def run(mode: str, root: str, path: str, args: "list[str]") -> None:
    prepare(root, path, args[1:] if mode == "educoder" else args)
    try:
        if mode == "stdio":
            load(path, "__main__")
        else:
            call_salve_puzzle(path, args[0])
    except SystemExit:
        raise
    except BaseException as error:
        if isinstance(error, ImportError):
            report_missing_module(error)
        print_traceback(error, root)
        sys.exit(1)


if __name__ == "__main__":
    if sys.argv[1] == "syntax":
        check_syntax(sys.argv[2])
    else:
        run(sys.argv[1], sys.argv[2], sys.argv[3], sys.argv[4:])
