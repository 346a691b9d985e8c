"""Forks each case from this warm interpreter, and hands it to the launcher.

    fork_server.py MODULES MODE FILE ARG...

MODULES, with commas between them, are imported first; the rest is as for `launcher.py`. The runner
describes the protocol. Student code is compiled here, but runs only in the children. Whenever a
child could behave unlike a cold start, this exits before it is ready, and cases start cold.
"""

import sys

LOADED_WHEN_COLD = set(sys.modules)

import _io
import _socket
import atexit
import ctypes
import gc
import os
import time

import launcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SERVER_FD = 4
CASE_FDS = 4
PR_SET_PDEATHSIG = 1
PR_SET_DUMPABLE = 4
SIGKILL = 9
# After more work than this the heap may be large, and Python's own exit is the cheaper.
QUICK_CASE_SECONDS = 0.05
# Importing these runs a program.
NEVER_PRELOADED = {"antigravity", "idlelib", "test", "this", "turtledemo"}

libc = ctypes.CDLL(None)
prctl, fflush = libc.prctl, libc.fflush


def warm_up(modules: "list[str]", path: str) -> None:
    del sys.modules["launcher"]
    # The launcher puts the student's folder here, so that nothing of theirs is found until then.
    sys.path[0] = os.devnull
    listings = [dirs + files for _, dirs, files in os.walk(launcher.ROOT)]
    own = {name.partition(".")[0] for names in listings for name in names}
    for module in modules:
        if module.partition(".")[0] not in own | NEVER_PRELOADED and "__" not in module:
            try:
                __import__(module)
            except ImportError:
                pass
    launcher.COMPILED[path] = launcher.compile_file(path)
    sys.stdout.flush()
    sys.stderr.flush()

    shadowed = own & {name.partition(".")[0] for name in set(sys.modules) - LOADED_WHEN_COLD}
    threading = sys.modules.get("threading")
    if shadowed or threading and threading.active_count() > 1:
        sys.exit(1)
    # Collections in a child then leave these objects, and so their pages, untouched.
    gc.collect()
    gc.freeze()


def serve(working_folder: str) -> "list[str]":
    """Returns only in a child, which has the descriptors of a case, with the case's arguments."""
    # Keeps cases, which are the same user, out of this process's memory.
    prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)
    runner = _socket.socket(fileno=SERVER_FD)
    runner.send(b"r")
    while True:
        message, ancillary, _, _ = runner.recvmsg(4096, _socket.CMSG_SPACE(4 * CASE_FDS))
        if not message:
            os._exit(0)
        fds = memoryview(ancillary[0][2]).cast("i").tolist()
        child = os.fork()
        if child == 0:
            break
        for fd in fds:
            os.close(fd)
        _, status, usage = os.wait4(child, 0)
        microseconds = (usage.ru_utime + usage.ru_stime) * 1e6
        runner.send(b"%d %d %d %d" % (status, microseconds, usage.ru_maxrss, usage.ru_minflt))

    runner.close()
    for number, fd in enumerate(fds):
        os.dup2(fd, number)
        os.close(fd)
    os.chdir(working_folder)
    prctl(PR_SET_DUMPABLE, 1, 0, 0, 0)
    prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0)
    return os.fsdecode(message).split("\0")[1:]


def status_of(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def flush(files: "list[Any]") -> None:
    for file in files:
        try:
            file.flush()
        except Exception:
            pass


def finish(status: int, modules_before: "set[str]") -> None:
    """Does what can be seen of Python's own exit, without the cost of taking libraries apart."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    unclosed = [value for value in gc.get_objects() if issubclass(type(value), _io._IOBase)]
    flush([sys.stdout, sys.stderr, *unclosed])
    # Lets `__del__` methods run.
    for name in sys.modules.keys() - modules_before:
        del sys.modules[name]
    gc.collect()
    flush([sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__])
    fflush(None)
    os._exit(status)


if __name__ == "__main__":
    # The student's module will replace this one as `__main__`.
    SERVER = sys.modules["__main__"]
    _, wanted, mode, file, *args = sys.argv
    path, start = launcher.path_of(file), os.getcwd()
    warm_up(wanted.split(",") if wanted else [], path)
    preloaded = set(sys.modules) - {"__main__"}
    args += serve(start)
    exit_status = 0
    try:
        launcher.run(mode, path, args)
    except SystemExit as request:
        exit_status = status_of(request)
    if time.process_time() > QUICK_CASE_SECONDS:
        sys.exit(exit_status)
    finish(exit_status, preloaded)
