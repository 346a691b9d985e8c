"""Calls a heuristic on every board, and the other parts of a class, for the judge's audit.

    audit.py FILE

Its first line is `audit` or `class`, and the seconds that it may take. After `audit` come a call,
and a line of values for each board. After `class` comes a line each of: the names of the class, its
search, its heuristic and its swap; the goal; a shallow board; calls of the swap, with `;` between
them and `,` within; and then the boards. It reports on the channel as it goes, so that what it has
found outlasts a hang. Each line starts with a tag.
"""

import os
import signal
import sys
import time

import launcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A search is stopped after this long, and again at each interval if it catches the exception.
SOLVING_SECONDS = 0.4
STOPPING_INTERVAL = 0.05
# The values are reported in chunks, which double for as long as they are this quick.
QUICK_CHUNK_SECONDS = 0.02
LARGEST_CHUNK = 1024


class OutOfTime(BaseException):
    """It is no `Exception`, so that the student's handlers let it pass."""


class CallCounter:
    """Stands in a class for one of its methods, and counts the calls.

    It is a descriptor, so that static methods and calls through the class count too.
    """

    def __init__(self, holder: type, name: str) -> None:
        self.holder = holder
        self.original = next(vars(base)[name] for base in holder.__mro__ if name in vars(base))
        self.calls = 0
        # This holds for as long as each call has been given just two strings.
        self.takes_boards = True

    def __get__(self, instance: "Any", owner: "Any") -> "Any":
        method = self.original
        if hasattr(method, "__get__"):
            method = method.__get__(instance, owner)

        def counted(*args: "Any", **named: "Any") -> "Any":
            self.calls += 1
            given = [value for value in (*args, *named.values()) if type(value) is not self.holder]
            if len(given) != 2 or not all(isinstance(value, str) for value in given):
                self.takes_boards = False
            return method(*args, **named)

        return counted


def say(tag: str, text: object = "") -> None:
    launcher.report(f"{tag} {text}".replace("\n", " "), "")


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[: launcher.LONGEST_QUOTE]


def call_swap(solution: "Any", name: str, calls: str) -> None:
    if not hasattr(solution, name):
        return
    for call in calls.split(";"):
        board, blank, target = call.split(",")
        try:
            result = getattr(solution, name)(board, int(blank), int(target))
            # A subclass of `str` may have a `repr` of its own.
            if isinstance(result, str):
                result = str(result)
            say("returned", repr(result)[: launcher.LONGEST_QUOTE])
        except Exception as error:
            say("raised", describe(error))


def stop_the_search(*_: object) -> None:
    raise OutOfTime


def count_calls(solution: "Any", search: str, heuristic: str, board: str, goal: str) -> CallCounter:
    """Solves `board`, and reports how often the search has called the heuristic."""
    counter = CallCounter(type(solution), heuristic)
    setattr(counter.holder, heuristic, counter)
    has_timer = hasattr(signal, "setitimer")
    try:
        if has_timer:
            signal.signal(signal.SIGALRM, stop_the_search)
            signal.setitimer(signal.ITIMER_REAL, SOLVING_SECONDS, STOPPING_INTERVAL)
        getattr(solution, search)(board, goal)
        tag = "calls"
    except BaseException:
        tag = "calls-so-far"
    if has_timer:
        signal.signal(signal.SIGALRM, signal.SIG_IGN)
    setattr(counter.holder, heuristic, counter.original)
    say(tag, counter.calls)
    return counter


def say_values(values: "list[object]") -> None:
    say("values", " ".join(map(str, values)))


def call_heuristic(heuristic: "Any", boards: "list[str]", seconds: float) -> None:
    start = 0
    chunk_size = 1
    while start < len(boards) and time.process_time() < seconds:
        began = time.process_time()
        values = []
        try:
            for board in boards[start : start + chunk_size]:
                # The sum makes a float of any number, and fails for a string.
                values.append(heuristic(board) + 0.0)
        except Exception as error:
            say_values(values)
            say("failed", describe(error))
            return
        say_values(values)
        start += chunk_size
        if time.process_time() - began < QUICK_CHUNK_SECONDS:
            chunk_size = min(2 * chunk_size, LARGEST_CHUNK)


def audit_class(module: "Any", lines: "list[str]", seconds: float) -> None:
    names, goal, shallow_board, swap_calls, *boards = lines
    class_name, search, heuristic, swap = names.split()
    solution = getattr(module, class_name)()
    call_swap(solution, swap, swap_calls)
    if not boards or not hasattr(type(solution), heuristic):
        return
    counter = count_calls(solution, search, heuristic, shallow_board, goal)
    if not counter.takes_boards:
        say("other-arguments")
        return
    method = getattr(solution, heuristic)
    call_heuristic(lambda board: method(board, goal), boards, seconds)


def main(path: str) -> None:
    with open(0, "rb", closefd=False) as stdin:
        first, *lines = stdin.read().decode().splitlines()
    mode, seconds = first.split()
    launcher.prepare(path, [])
    module = launcher.load_to_call(path)
    if mode == "class":
        audit_class(module, lines, float(seconds))
    else:
        call = eval(launcher.compile_call(lines[0]), vars(module))
        call_heuristic(lambda line: call(launcher.values_of(line)), lines[1:], float(seconds))
    # Whatever the program has left running is no part of the audit.
    os._exit(0)


if __name__ == "__main__":
    # The student's module will replace this one as `__main__`.
    AUDIT = sys.modules["__main__"]
    del sys.modules["launcher"]
    main(launcher.path_of(sys.argv[1]))
