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

SOLVING_SECONDS = 0.4
LARGEST_CHUNK = 1024


class OutOfTime(BaseException):
    pass


def say(tag: str, text: object = "") -> None:
    launcher.report(f"{tag} {text}".replace("\n", " "), "")


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:200]


def call_swap(solution: "Any", name: str, calls: str) -> None:
    for call in calls.split(";") if hasattr(solution, name) else []:
        board, blank, target = call.split(",")
        try:
            result = getattr(solution, name)(board, int(blank), int(target))
            say("returned", repr(str(result) if isinstance(result, str) else result)[:200])
        except Exception as error:
            say("raised", describe(error))


def count_calls(solution: "Any", search: str, name: str, board: str, goal: str) -> bool:
    """False if the program gives its heuristic something other than two boards as strings."""
    calls, takes_boards = 0, True
    holder = type(solution)
    original = next(vars(c)[name] for c in holder.__mro__ if name in vars(c))

    class Counter:
        """A descriptor, so that static methods and calls through the class count too."""

        def __get__(self, instance: "Any", owner: "Any") -> "Any":
            method = original.__get__(instance, owner) if hasattr(original, "__get__") else original

            def counted(*args: "Any", **named: "Any") -> "Any":
                nonlocal calls, takes_boards
                calls += 1
                given = [value for value in (*args, *named.values()) if type(value) is not holder]
                takes_boards &= len(given) == 2 and all(isinstance(value, str) for value in given)
                return method(*args, **named)

            return counted

    def stop(*_: object) -> None:
        raise OutOfTime

    setattr(holder, name, Counter())
    has_timer = hasattr(signal, "setitimer")
    try:
        if has_timer:
            signal.signal(signal.SIGALRM, stop)
            signal.setitimer(signal.ITIMER_REAL, SOLVING_SECONDS, 0.05)
        getattr(solution, search)(board, goal)
        ending = "calls"
    except BaseException:
        ending = "calls-so-far"
    if has_timer:
        signal.signal(signal.SIGALRM, signal.SIG_IGN)
    setattr(holder, name, original)
    say(ending, calls)
    return takes_boards


def call_heuristic(heuristic: "Any", boards: "list[str]", seconds: float) -> None:
    start, size = 0, 1
    while start < len(boards) and time.process_time() < seconds:
        began, values = time.process_time(), []
        try:
            for board in boards[start : start + size]:
                values.append(heuristic(board) + 0.0)
        except Exception as error:
            say("values", " ".join(map(str, values)))
            return say("failed", describe(error))
        say("values", " ".join(map(str, values)))
        start += size
        if time.process_time() - began < 0.02:
            size = min(2 * size, LARGEST_CHUNK)


def audit_class(module: "Any", lines: "list[str]", seconds: float) -> None:
    names, goal, shallow, moves, *boards = lines
    class_name, search, heuristic, swap = names.split()
    solution = getattr(module, class_name)()
    call_swap(solution, swap, moves)
    if boards and hasattr(type(solution), heuristic):
        if count_calls(solution, search, heuristic, shallow, goal):
            method = getattr(solution, heuristic)
            call_heuristic(lambda board: method(board, goal), boards, seconds)
        else:
            say("other-arguments")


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
