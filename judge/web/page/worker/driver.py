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
from typing import Any, NoReturn

OWN_FOLDER = "/judge"
HOME = "/case"
# Importing these runs a program.
NEVER_PRELOADED = {"antigravity", "idlelib", "test", "this", "turtledemo"}

compiled: dict[str, types.CodeType] = {}


def tell_the_worker(*words: object) -> None:
    """It does not come back from `exit` or `stop`, so no handler of the program's can go on."""
    with open("/dev/control", "wb", buffering=0) as control:
        control.write(" ".join(map(str, words)).encode())


def end(status: int) -> NoReturn:
    tell_the_worker("exit", status & 0xFF)
    raise AssertionError


def read_job() -> Any:
    with open(f"{OWN_FOLDER}/job.json", encoding="utf-8") as file:
        return json.load(file)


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
    """Once for a program, and not in the time of each case."""
    job = read_job()
    for name in job["preload"]:
        if name.partition(".")[0] not in NEVER_PRELOADED and "__" not in name:
            with contextlib.suppress(Exception):
                __import__(name)
    for name, source in job["ownFiles"]:
        compiled[name] = compile(source, f"{OWN_FOLDER}/{name}", "exec")
    gc.collect()
    gc.freeze()


def forget_namesakes() -> None:
    """A student's `queue.py` is found before the library's, which Pyodide has loaded already."""
    own = {name.partition(".")[0] for _, dirs, files in os.walk(HOME) for name in dirs + files}
    for name, module in list(sys.modules.items()):
        origin = getattr(getattr(module, "__spec__", None), "origin", None)
        if name.partition(".")[0] in own - {"encodings"} and origin not in ("built-in", "frozen"):
            del sys.modules[name]


def stand_in_for_the_system(slowdown: float) -> None:
    began, clock = time.monotonic(), time.monotonic

    def process_time() -> float:
        return (clock() - began) / slowdown

    def set_timer(which: int, seconds: float, interval: float = 0) -> None:
        tell_the_worker("alarm", seconds * slowdown, interval * slowdown)

    def usage(who: int) -> object:
        return types.SimpleNamespace(ru_utime=process_time(), ru_stime=0.0, ru_maxrss=1024)

    vars(time).update(process_time=process_time)
    vars(signal).update(setitimer=set_timer, ITIMER_REAL=0)
    # `pause` and `cls` do nothing on a grading machine either.
    vars(os).update(_exit=end, system=lambda command: 0)
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(RUSAGE_SELF=0, getrusage=usage)
    signal.signal(signal.SIGXCPU, lambda *_: tell_the_worker("stop"))
    if "random" in sys.modules:
        sys.modules["random"].seed()


def open_streams() -> None:
    paths = f"{OWN_FOLDER}/stdin", "/dev/out", "/dev/err"
    for number, (name, path) in enumerate(zip(("stdin", "stdout", "stderr"), paths, strict=True)):
        opened = os.open(path, os.O_WRONLY if number else os.O_RDONLY)
        os.dup2(opened, number)
        os.close(opened)
        errors = "backslashreplace" if name == "stderr" else "surrogateescape"
        mode = "w" if number else "r"
        stream = open(number, mode, encoding="utf-8", errors=errors, newline="\n", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})


def flush_every_file() -> None:
    """Python does this as it ends, and students rely on that."""
    for found in gc.get_objects():
        if issubclass(type(found), (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)):
            with contextlib.suppress(OSError, ValueError):
                found.flush()


def run() -> None:
    job = read_job()
    script, *args = job["args"]
    os.environ.update(job["environment"], HOME=HOME, TMPDIR=HOME, JUDGE_CHANNEL="/dev/channel")
    os.chdir(f"{HOME}/{job['workingFolder']}")
    open_streams()
    stand_in_for_the_system(job["slowdown"])
    forget_namesakes()
    sys.argv, sys.path[0] = [f"{OWN_FOLDER}/{script}", *args], OWN_FOLDER
    sys.path_importer_cache.pop(OWN_FOLDER, None)
    sys.excepthook = sys.__excepthook__
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = sys.argv[0]
    status: object = None
    try:
        exec(compiled[script], vars(main))
    except SystemExit as ending:
        status = ending.code
    except BaseException:
        traceback.print_exc()
        status = 1
    if not isinstance(status, int | None):
        print(status, file=sys.stderr)
    atexit._run_exitfuncs()
    flush_every_file()
    end(status or 0 if isinstance(status, int | None) else 1)
