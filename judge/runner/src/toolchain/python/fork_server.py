"""Forks each case from this warm interpreter, and hands it to the launcher.

    fork_server.py MODULES MODE FILE ARG...

MODULES, with commas between them, are those that the program imports; the rest is as for
`launcher.py`. The runner describes the protocol. Student code is compiled here, but runs only in
the children, which end as any Python does. Whenever a child could behave unlike a cold start, this
exits before it is ready, and cases start cold.
"""

import sys

LOADED_WHEN_COLD = set(sys.modules)

import _socket
import ctypes
import gc
import os

import forkable
import launcher

SERVER_FD = 4
CASE_FDS = 4
PR_SET_PDEATHSIG = 1
PR_SET_DUMPABLE = 4
SIGKILL = 9
# Loading these leaves nothing behind that a case would not find after a cold start. Any other
# module is imported by each case.
PRELOADED = {
    *("abc", "argparse", "array", "bisect", "collections", "copy", "dataclasses", "datetime"),
    *("enum", "functools", "heapq", "itertools", "json", "math", "matplotlib", "numpy"),
    *("operator", "pathlib", "queue", "random", "re", "string", "typing"),
}

prctl = ctypes.CDLL(None).prctl


def warm_up(modules: "list[str]", path: str) -> None:
    if not forkable.is_forkable(launcher.ROOT):
        sys.exit(1)
    del sys.modules["forkable"], sys.modules["launcher"]
    # The launcher puts the student's folder here, so that nothing of theirs is found until then.
    sys.path[0] = os.devnull
    listings = [dirs + files for _, dirs, files in os.walk(launcher.ROOT)]
    own = {name.partition(".")[0] for names in listings for name in names}
    for module in modules:
        if module.partition(".")[0] in PRELOADED - own and "__" not in module:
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
    # Python's own `random` does this by itself. Otherwise every case would draw the same numbers.
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()
    return os.fsdecode(message).split("\0")[1:]


if __name__ == "__main__":
    # The student's module will replace this one as `__main__`.
    SERVER = sys.modules["__main__"]
    _, wanted, mode, file, *args = sys.argv
    path, start = launcher.path_of(file), os.getcwd()
    warm_up(wanted.split(",") if wanted else [], path)
    args += serve(start)
    launcher.run(mode, path, args)
