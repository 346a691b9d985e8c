"""Does in the browser what starting `python SCRIPT ARG...` does on a machine.

The worker puts the interpreter's memory back before each run, so nothing here is undone afterwards.
"""

import atexit
import contextlib
import gc
import io
import json
import os
import signal
import sys
import time
import traceback
import types
from typing import IO, Any, NoReturn

import differences

OWN_FOLDER = "/judge"
HOME = "/case"
# Importing these runs a program.
NEVER_PRELOADED = {"antigravity", "idlelib", "test", "this", "turtledemo"}
# These commands of a Windows console do nothing on a grading machine either.
IDLE_COMMANDS = ("chcp", "clear", "cls", "color", "mode", "pause", "title")

# The judge's own scripts, by name, as `preload` has compiled them.
compiled: dict[str, types.CodeType] = {}


def tell_the_worker(*words: object) -> None:
    """Sends a command to `run.js`.

    It does not come back from `exit`, `wait` or `stop`, so no handler of the program's can go on.
    """
    with open("/dev/control", "wb", buffering=0) as control:
        control.write(" ".join(map(str, words)).encode())


def end(status: int) -> NoReturn:
    tell_the_worker("exit", status & 0xFF)
    raise AssertionError


def report(difference: differences.Difference) -> None:
    tell_the_worker("differs", json.dumps(difference))


def run_a_command(command: str) -> int:
    if not command.lower().startswith(IDLE_COMMANDS):
        report({"NoSystem": f"os.system({command!r})"})
    return 0


def exit_at_once(status: int) -> NoReturn:
    """On a machine this loses what is not flushed, but here each line has been written already."""
    if status == 0 and sys._getframe(1).f_code.co_filename.startswith(HOME):
        report({"NoSystem": "os._exit(0)"})
        # A difference counts only against a run that fails.
        end(1)
    end(status)


def stop(*_: object) -> None:
    """Ends a run that has passed a limit. What it has printed by then may count."""
    with contextlib.suppress(Exception):
        sys.stdout.flush()
    tell_the_worker("stop")


def read_job() -> Any:
    with open(f"{OWN_FOLDER}/job.json", encoding="utf-8") as file:
        return json.load(file)


def stem(name: str) -> str:
    """A module's top package, or a file's name without its ending."""
    return name.partition(".")[0]


def install_numpy() -> None:
    import importlib
    import site
    import zipfile

    zipfile.ZipFile(f"{OWN_FOLDER}/numpy.whl").extractall(site.getsitepackages()[0])
    importlib.invalidate_caches()
    # Compiled code that a run loads cannot be taken out again.
    for name in "numpy", "numpy.linalg", "numpy.random":
        importlib.import_module(name)


def preload() -> None:
    """Imports what a program needs once, so that it is not in the time of each case."""
    job = read_job()
    for name in job["preload"]:
        if stem(name) not in NEVER_PRELOADED and "__" not in name:
            with contextlib.suppress(Exception):
                __import__(name)
    for name, source in job["ownFiles"]:
        compiled[name] = compile(source, f"{OWN_FOLDER}/{name}", "exec")
    gc.collect()
    gc.freeze()


def forget_namesakes() -> None:
    """A student's `queue.py` is found before the library's, which Pyodide has loaded already."""
    own_names: set[str] = set()
    for _, folders, files in os.walk(HOME):
        own_names.update(stem(name) for name in folders + files)
    own_names.discard("encodings")

    for name, module in list(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        is_part_of_python = getattr(spec, "origin", None) in ("built-in", "frozen")
        if stem(name) in own_names and not is_part_of_python:
            del sys.modules[name]


def stand_in_for_the_system(slowdown: float) -> None:
    """Supplies the clock, timer and process calls that a browser lacks."""
    # The program may replace `time.monotonic`.
    clock = time.monotonic
    began = clock()

    def process_time() -> float:
        return (clock() - began) / slowdown

    def set_timer(which: int, seconds: float, interval: float = 0) -> None:
        tell_the_worker("alarm", seconds * slowdown, interval * slowdown)

    def usage(who: int) -> object:
        return types.SimpleNamespace(ru_utime=process_time(), ru_stime=0.0, ru_maxrss=1024)

    vars(time).update(process_time=process_time)
    vars(signal).update(setitimer=set_timer, ITIMER_REAL=0)
    vars(os).update(_exit=exit_at_once, system=run_a_command)
    resource = types.ModuleType("resource")
    vars(resource).update(RUSAGE_SELF=0, getrusage=usage)
    sys.modules["resource"] = resource
    signal.signal(signal.SIGXCPU, stop)
    # Otherwise every run would draw the numbers that follow the snapshot.
    if "random" in sys.modules:
        sys.modules["random"].seed()


def reopen(descriptor: int, path: str, mode: str, errors: str) -> IO[str]:
    """Points a standard descriptor at a file, and gives a text stream on it.

    Each line is written at once, since Stop ends the worker with no chance to flush.
    """
    opened = os.open(path, os.O_RDONLY if mode == "r" else os.O_WRONLY)
    os.dup2(opened, descriptor)
    os.close(opened)
    by_line = 1
    return open(descriptor, mode, by_line, "utf-8", errors, newline="\n", closefd=False)


class Keyboard(io.RawIOBase):
    """Standard input that is typed: each read gets one line."""

    def __init__(self, is_ended_afterwards: bool) -> None:
        with open(f"{OWN_FOLDER}/stdin", "rb") as file:
            self.lines = io.BytesIO(file.read())
        self.is_ended_afterwards = is_ended_afterwards

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        line = self.lines.readline(len(buffer))
        if not line and not self.is_ended_afterwards:
            atexit._run_exitfuncs()
            flush_every_file()
            tell_the_worker("wait")
        buffer[: len(line)] = line
        return len(line)


def open_streams(delivery: str) -> None:
    stdin = reopen(0, f"{OWN_FOLDER}/stdin", "r", "surrogateescape")
    if delivery != "AtOnce":
        keyboard = io.BufferedReader(Keyboard(delivery == "TypedThenEnded"))
        stdin = io.TextIOWrapper(keyboard, "utf-8", "surrogateescape", "\n")
    vars(sys).update(stdin=stdin, __stdin__=stdin)
    stdout = reopen(1, "/dev/out", "w", "surrogateescape")
    vars(sys).update(stdout=stdout, __stdout__=stdout)
    stderr = reopen(2, "/dev/err", "w", "backslashreplace")
    vars(sys).update(stderr=stderr, __stderr__=stderr)


def flush_every_file() -> None:
    """Python does this as it ends, and students rely on that."""
    for found in gc.get_objects():
        if issubclass(type(found), (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)):
            # A stream that is in the middle of a read refuses with a RuntimeError.
            with contextlib.suppress(OSError, ValueError, RuntimeError):
                found.flush()


def exit_status(code: object) -> int:
    """Does with the argument of `sys.exit` what Python does."""
    if code is None:
        return 0
    if isinstance(code, int):
        return code
    print(code, file=sys.stderr)
    return 1


def run() -> None:
    job = read_job()
    script, *args = job["args"]
    os.environ.update(job["environment"], HOME=HOME, TMPDIR=HOME, JUDGE_CHANNEL="/dev/channel")
    os.chdir(f"{HOME}/{job['workingFolder']}")
    open_streams(job["delivery"])
    stand_in_for_the_system(job["slowdown"])
    forget_namesakes()
    differences.watch(HOME, report)

    sys.argv = [f"{OWN_FOLDER}/{script}", *args]
    sys.path[0] = OWN_FOLDER
    sys.path_importer_cache.pop(OWN_FOLDER, None)
    sys.excepthook = sys.__excepthook__
    main = types.ModuleType("__main__")
    main.__file__ = sys.argv[0]
    sys.modules["__main__"] = main

    status = 0
    try:
        exec(compiled[script], vars(main))
    except SystemExit as ending:
        status = exit_status(ending.code)
    except BaseException:
        traceback.print_exc()
        status = 1
    atexit._run_exitfuncs()
    flush_every_file()
    end(status)
