"""Lets `multiprocessing` work under Landlock, by keeping its shared memory in the scratch folder.

The C library keeps semaphores in /dev/shm, which is the whole machine's and so is closed to cases.
Python loads this file by its name, and so do the interpreters that `multiprocessing` starts.
"""

import _multiprocessing  # type: ignore[import-not-found]
import contextlib
import ctypes
import mmap
import multiprocessing.context
import multiprocessing.heap
import os
import socket
from typing import Any, Optional

# This is more than a sem_t takes anywhere.
SEMAPHORE_BYTES = 64

native: Any = _multiprocessing
NativeSemLock: Any = native.SemLock
libc = ctypes.CDLL(None)


def path_of(name: str) -> str:
    return os.path.join(os.environ["HOME"], "sem." + name.lstrip("/"))


class ScratchSemLock(NativeSemLock):  # type: ignore[misc]
    """A semaphore that lies in a mapped file of the scratch folder."""

    name: Optional[str] = None

    def __new__(cls, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> Any:
        with open(path_of(name), "xb") as file:
            file.write(bytes(SEMAPHORE_BYTES))
        lock = cls._rebuild(0, kind, maxvalue, name)
        is_shared_between_processes = 1
        libc.sem_init(ctypes.c_void_p(lock.handle), is_shared_between_processes, value)
        if unlink:
            os.unlink(path_of(name))
            lock.name = None
        return lock

    @classmethod
    def _rebuild(cls, handle: int, kind: int, maxvalue: int, name: str) -> Any:
        with open(path_of(name), "r+b") as file:
            memory = ctypes.c_char.from_buffer(mmap.mmap(file.fileno(), SEMAPHORE_BYTES))
        lock = super()._rebuild(ctypes.addressof(memory), kind, maxvalue, None)
        # The mapping must live as long as the lock does.
        lock.memory = memory
        lock.name = name
        return lock


def chmod_if_allowed(*args: Any, chmod: Any = os.chmod, **options: Any) -> None:
    """`multiprocessing` closes its sockets to other users, who cannot reach them here anyway."""
    with contextlib.suppress(OSError):
        chmod(*args, **options)


os.chmod = chmod_if_allowed
native.SemLock = ScratchSemLock
native.sem_unlink = lambda name: os.unlink(path_of(name))
multiprocessing.heap.Arena._dir_candidates = []  # type: ignore[attr-defined]
try:
    socket.socket(socket.AF_UNIX).close()
except OSError:
    # From Python 3.14 the default way to start a process needs a socket.
    contexts: Any = multiprocessing.context
    contexts._default_context._default_context = contexts._concrete_contexts["fork"]
