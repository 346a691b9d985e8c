"""Notices when a program asks for something that a machine has and a browser has not.

Python then raises an exception, which the program may catch. So each one that reaches the
program's own code is looked at. The names are those of the web crate's `difference.rs`.
"""

import errno
import sys
import types
from collections.abc import Callable
from typing import Any

Difference = str | dict[str, str]

# A browser has only a part of each of these.
SYSTEM_MODULES = {"os", "posix", "resource", "signal", "time"}
SIGNS_OF_NO_SYSTEM = "can't start new thread", "not supported", "multiprocessing"
SIGNS_OF_NARROW_INTEGERS = "convert to C ", "index-sized", "for int32", "too many items"


def difference_behind(error: BaseException) -> Difference | None:
    if isinstance(error, ModuleNotFoundError):
        return missing_module(error)
    if lacks_a_system(error):
        return {"NoSystem": f"{type(error).__name__}: {error}"}
    if isinstance(error, OverflowError) and says_any(error, SIGNS_OF_NARROW_INTEGERS):
        return "NarrowIntegers"
    # Python words it otherwise when its own limit is passed, which is the same everywhere.
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "SmallStack"
    return None


def missing_module(error: ModuleNotFoundError) -> Difference | None:
    # A dotted name is a misspelt part of a package that is here.
    if not error.name or "." in error.name:
        return None
    # This is the compiled half of a module such as `multiprocessing`.
    if error.name.startswith("_"):
        return {"NoSystem": str(error)}
    return {"MissingModule": error.name}


def lacks_a_system(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSYS, errno.ENOTSUP)
    if isinstance(error, AttributeError):
        return isinstance(error.obj, types.ModuleType) and error.obj.__name__ in SYSTEM_MODULES
    if isinstance(error, ImportError):
        return error.name in SYSTEM_MODULES
    return isinstance(error, RuntimeError) and says_any(error, SIGNS_OF_NO_SYSTEM)


def says_any(error: BaseException, signs: tuple[str, ...]) -> bool:
    return any(sign in str(error) for sign in signs)


def watch(home: str, report: Callable[[Difference], None]) -> None:
    """Calls `report` for each difference that the code under `home` meets from now on."""

    def on_raise(code: types.CodeType, _: int, error: BaseException) -> None:
        # A search may catch one of these for every board, and none is the browser's doing.
        if isinstance(error, (LookupError, ValueError, StopIteration)):
            return
        difference = difference_behind(error)
        if difference and code.co_filename.startswith(home):
            report(difference)

    monitoring: Any = vars(sys)["monitoring"]
    tool = monitoring.OPTIMIZER_ID
    monitoring.use_tool_id(tool, "judge")
    monitoring.register_callback(tool, monitoring.events.RAISE, on_raise)
    monitoring.set_events(tool, monitoring.events.RAISE)
