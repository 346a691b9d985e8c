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
# A case gets its three standard streams and the channel, in that order.
CASE_FDS = 4
BYTES_OF_AN_FD = 4
LONGEST_MESSAGE = 4096
PR_SET_PDEATHSIG = 1
PR_SET_DUMPABLE = 4
SIGKILL = 9
# Loading these leaves nothing behind that a case would not find after a cold start. Any other
# module is imported by each case.
PRELOADED = set(
    """abc argparse array bisect collections copy dataclasses datetime enum functools heapq
    itertools json math matplotlib numpy operator pathlib queue random re string typing""".split()
)

prctl = ctypes.CDLL(None).prctl


def first_part(name: str) -> str:
    return name.partition(".")[0]


def own_names() -> "set[str]":
    """Gives the names by which the student's files and folders could be imported."""
    names = set()
    for _, folders, files in os.walk(launcher.ROOT):
        for name in folders + files:
            names.add(first_part(name))
    return names


def preload(modules: "list[str]", own: "set[str]") -> None:
    for module in modules:
        package = first_part(module)
        if package in PRELOADED and package not in own and "__" not in module:
            try:
                __import__(module)
            except ImportError:
                pass


def hides_a_file(own: "set[str]") -> bool:
    """Whether a module that only this server has loaded would be found before the student's."""
    loaded_here = set(sys.modules) - LOADED_WHEN_COLD
    return any(first_part(name) in own for name in loaded_here)


def has_other_threads() -> bool:
    threading = sys.modules.get("threading")
    return threading is not None and threading.active_count() > 1


def warm_up(modules: "list[str]", path: str) -> None:
    if not forkable.is_forkable(launcher.ROOT):
        sys.exit(1)
    del sys.modules["forkable"]
    del sys.modules["launcher"]
    # The launcher puts the student's folder here, so that nothing of theirs is found until then.
    sys.path[0] = os.devnull
    own = own_names()
    preload(modules, own)
    launcher.COMPILED[path] = launcher.compile_file(path)
    sys.stdout.flush()
    sys.stderr.flush()

    if hides_a_file(own) or has_other_threads():
        sys.exit(1)
    # Collections in a child then leave these objects, and so their pages, untouched.
    gc.collect()
    gc.freeze()


def serve(working_folder: str) -> "list[str]":
    """Forks a child for each case. It returns only in a child, and gives that case's arguments."""
    # This keeps cases, which are the same user, out of this process's memory.
    prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)
    runner = _socket.socket(fileno=SERVER_FD)
    runner.send(b"r")
    room_for_fds = _socket.CMSG_SPACE(BYTES_OF_AN_FD * CASE_FDS)
    while True:
        message, ancillary, _, _ = runner.recvmsg(LONGEST_MESSAGE, room_for_fds)
        if not message:
            os._exit(0)
        _, _, packed_fds = ancillary[0]
        fds = memoryview(packed_fds).cast("i").tolist()
        child = os.fork()
        if child == 0:
            runner.close()
            become_a_case(fds, working_folder)
            return os.fsdecode(message).split("\0")[1:]
        for fd in fds:
            os.close(fd)
        runner.send(wait_for(child))


def wait_for(child: int) -> bytes:
    """Gives the report of how the child has ended, and of what it has used."""
    _, status, usage = os.wait4(child, 0)
    microseconds = (usage.ru_utime + usage.ru_stime) * 1e6
    return b"%d %d %d %d" % (status, microseconds, usage.ru_maxrss, usage.ru_minflt)


def become_a_case(fds: "list[int]", working_folder: str) -> None:
    for number, fd in enumerate(fds):
        os.dup2(fd, number)
        os.close(fd)
    os.chdir(working_folder)
    prctl(PR_SET_DUMPABLE, 1, 0, 0, 0)
    prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0)
    # Python's own `random` does this by itself. Otherwise every case would draw the same numbers.
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()


# This is no function, since the program would then start one frame deeper than when it is cold.
if __name__ == "__main__":
    # The student's module will replace this one as `__main__`.
    SERVER = sys.modules["__main__"]
    _, wanted, mode, file, *args = sys.argv
    path = launcher.path_of(file)
    start_folder = os.getcwd()
    warm_up(wanted.split(",") if wanted else [], path)
    args += serve(start_folder)
    launcher.run(mode, path, args)
