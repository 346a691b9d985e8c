"""Runs a student's Python for the judge.

    launcher.py syntax FILE CALL PROVIDED...  compiles each of them
    launcher.py stdio FILE ARG...             runs FILE as a script
    launcher.py call FILE ARG...              calls into FILE, as `call.rs` describes
    launcher.py search FILE ARG...            calls its search, as `calling.py` describes

A FILE to run is named from HOME, which holds the case's copy of the submission. It reports on the
runner's channel, as a tag and its fields, a line each. It imports nothing that Python has not
loaded: that is quick, and leaves students free to name a file `queue.py`.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any

CHANNEL: "str | int" = os.environ.get("JUDGE_CHANNEL", 3)
ROOT = os.environ["HOME"]
# The relative imports of FILE reach this many packages up.
PACKAGE_DEPTH = int(os.environ.get("JUDGE_PACKAGE_DEPTH", 0))
# These are the course's own modules, named by their paths from ROOT.
PROVIDED = os.environ.get("JUDGE_PROVIDED", "").splitlines()
CALL_FILE = "<call>"
LONGEST_QUOTE = 200
IMPORTLIB: "Any" = sys.modules["_frozen_importlib_external"]
ModuleSpec: "Any" = type(sys.__spec__)
# A fork server leaves here the code that it has compiled ahead, under its path.
COMPILED: "dict[str, Any]" = {}
# This has the names that each prelude has defined, under the name of its file.
PRELUDES: "dict[str, dict[str, Any]]" = {}
# Replacing `__main__` would otherwise free this module while it runs.
LAUNCHER = sys.modules[__name__]


class OwnFiles:
    """Python's last resort for an import in the student's code: their one file or folder of that
    name, in any letter case and wherever it lies, as on Windows or with an IDE's source roots."""

    @staticmethod
    def find_spec(name: str, path: "Any" = None, target: object = None) -> "Any":
        frame: Any = sys._getframe(1)
        while frame.f_back and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        if not frame.f_code.co_filename.startswith(ROOT):
            return None
        found = own_entries_named(name.rpartition(".")[2].lower(), path)
        on_the_path = [entry for entry in found if os.path.dirname(entry) in sys.path]
        if on_the_path:
            found = on_the_path
        if len(found) != 1:
            return None
        source = found[0]
        if os.path.isdir(source):
            source = os.path.join(source, "__init__.py")
        if not os.path.exists(source):
            return namespace_package(name, found[0])
        return module_in(name, source)


class ProvidedFiles:
    """Python's first resort for an import: the course's module or package of that name. So nothing
    of the student's can take its place, wherever it lies and whatever is done to `sys.path`."""

    def __init__(self, entry: str) -> None:
        self.top_folders = [os.path.dirname(entry), ROOT]
        self.files = [path_of(file) for file in PROVIDED]

    def find_spec(self, name: str, path: "Any" = None, target: object = None) -> "Any":
        folders = self.top_folders if path is None else path
        for folder in folders:
            place = os.path.join(folder, name.rpartition(".")[2])
            for source in os.path.join(place, "__init__.py"), place + ".py":
                if source in self.files:
                    return module_in(name, source)
            if any(file.startswith(place + os.sep) for file in self.files):
                return namespace_package(name, place)
        return None


def own_entries_named(wanted: str, package_folders: "Any") -> "list[str]":
    """Finds the student's folders and modules whose name, in lower case, is `wanted`."""
    found = []
    for parent, folders, files in os.walk(ROOT):
        if package_folders is not None and parent not in package_folders:
            continue
        names = [name for name in folders if name.lower() == wanted]
        names += [name for name in files if name.lower() == wanted + ".py"]
        found += [os.path.join(parent, name) for name in names]
    return found


def new_module(name: str) -> "Any":
    return type(sys)(name)


def module_in(name: str, source: str) -> "Any":
    loader = IMPORTLIB.SourceFileLoader(name, source)
    return IMPORTLIB.spec_from_file_location(name, source, loader=loader)


def namespace_package(name: str, folder: str) -> "Any":
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = [folder]
    return spec


def is_a_package(folder: str) -> bool:
    return os.path.exists(f"{folder}/__init__.py")


def package_around(path: str) -> str:
    """Makes the package of `path` importable, and names it as `python -m` would."""
    folder = os.path.dirname(path)
    names: list[str] = []
    while folder != ROOT and (len(names) < PACKAGE_DEPTH or is_a_package(folder)):
        folder, name = os.path.split(folder)
        names.insert(0, name)
    if len(names) >= PACKAGE_DEPTH and is_a_package(f"{folder}/{names[0]}"):
        sys.path.insert(1, folder)
        return ".".join(names)
    # The package has no name, or one that a module such as `code` would take from it.
    root = new_module("__root__")
    root.__path__ = [folder]
    sys.modules["__root__"] = root
    return ".".join(["__root__", *names])


def report(*fields: str) -> None:
    with open(CHANNEL, "ab", closefd=isinstance(CHANNEL, str)) as channel:
        channel.write("\n".join(fields).encode("utf-8", "replace"))


def compile_file(path: str) -> "Any":
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec", dont_inherit=True)


def compile_call(expression: str) -> "Any":
    return compile(f"lambda judgeValues: ({expression})", CALL_FILE, "eval", dont_inherit=True)


def check_syntax(entry: str, expression: str, *provided: str) -> None:
    """A complaint about the call or a provided file starts by saying that it is the problem's."""
    path = CALL_FILE
    whose = "of the problem\n"
    try:
        compile_call(expression)
        for path in provided:
            compile_file(path)
        path = entry
        whose = ""
        compile_file(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.stderr.write(whose)
        if not getattr(error, "filename", None):
            print(f'  File "{path}"', file=sys.stderr)
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)


def stem(path: str) -> str:
    return os.path.basename(path).rpartition(".")[0]


def load(path: str, name: str) -> "Any":
    module = new_module(name)
    module.__file__ = path
    if PACKAGE_DEPTH:
        package = package_around(path)
        module.__package__ = package
        if not package.startswith("__root__"):
            module.__spec__ = ModuleSpec(f"{package}.{stem(path)}", None)
    module.__dict__["__builtins__"] = sys.modules["builtins"]
    sys.modules[name] = module
    # If `multiprocessing` is loaded already, it has taken the launcher for the main module.
    if name == "__main__" and "__mp_main__" in sys.modules:
        sys.modules["__mp_main__"] = module
    exec(COMPILED.get(path) or compile_file(path), module.__dict__)
    return module


def load_to_call(path: str) -> "Any":
    """Loads the file so that code under `if __name__ == "__main__"` does not run."""
    # Worker processes would otherwise run the judge's own script again.
    sys.modules["__main__"] = new_module("__main__")
    # It keeps its own name where it can, so that worker processes can import it.
    name = stem(path)
    if name in sys.modules or "." in name:
        name = "__submission__"
    module = load(path, name)
    report("loaded", "")
    return module


def take_header() -> "list[str]":
    """Reads the call's three lines. It leaves stdin at what follows, which is the program's own."""
    with open(0, "rb", closefd=False) as stdin:
        lines = [stdin.readline() for _ in range(3)]
    os.lseek(0, sum(map(len, lines)), os.SEEK_SET)
    return [line.decode()[:-1] for line in lines]


def value_of(field: str) -> object:
    """Reads a string, an integer, a list of integers or a list of such lists."""
    if field.startswith('"'):
        return field[1:-1].replace("\\n", "\n")
    if not field.startswith("["):
        return int(field)
    rows = [list(map(int, row.split(", "))) for row in field.strip("[]").split("], [")]
    return rows if field.startswith("[[") else rows[0]


def values_of(line: str) -> "list[object]":
    return [value_of(field) for field in line.split("\t") if field]


def flatten(value: "Any", lines: "list[str]") -> "list[str]":
    """Adds a line for each string or number in `value`, however deeply it is nested."""
    # An array of no dimensions cannot be iterated, though it says that it can.
    if isinstance(value, str) or not hasattr(value, "__iter__") or getattr(value, "ndim", 1) == 0:
        lines.append(str(value))
        return lines
    # A matrix's rows are matrices again, so it is first made a list.
    if hasattr(value, "ndim"):
        value = value.tolist()
    for item in value:
        flatten(item, lines)
    return lines


def report_if_missing(error: Exception, module: "Any", names_in_call: "tuple[str, ...]") -> None:
    """Reports a name that the call itself needs and the program lacks, with those that it has."""
    # The message ends with the missing name in quotes. An attribute's owner is quoted before it.
    quoted = str(error).split("'")[1::2]
    is_in_the_call = entries(error)[-1].tb_frame.f_code.co_filename == CALL_FILE
    if not is_in_the_call or not quoted:
        return
    owner_name = quoted[0]
    missing = quoted[-1]
    if missing not in names_in_call or owner_name == "NoneType":
        return
    if isinstance(error, NameError):
        report("no-name", missing, *definitions_like(missing, module))
    else:
        report("no-attribute", missing, *public_methods(vars(module).get(owner_name)))
    sys.exit(1)


def definitions_like(missing: str, module: "Any") -> "list[str]":
    """Names the module's own classes if `missing` has a capital, and otherwise its functions."""
    is_class = missing[:1].isupper()
    names = []
    for value in list(vars(module).values()):
        is_own = getattr(value, "__module__", "") == module.__name__
        if is_own and hasattr(value, "__name__") and isinstance(value, type) == is_class:
            names.append(value.__name__)
    return names


def public_methods(owner: object) -> "list[str]":
    public = [name for name in dir(owner) if not name.startswith("_")]
    return [name for name in public if callable(getattr(owner, name))]


def is_an_integer(value: object) -> bool:
    """NumPy's integers count, but its arrays do not, and nor does a bool."""
    if not hasattr(value, "__index__"):
        return False
    return not isinstance(value, bool) and not hasattr(value, "__len__")


def call(path: str) -> None:
    mode, expression, values = take_header()
    stdout = sys.stdout
    # What a file prints as it loads is a test of its own, and no part of the call's answer.
    if mode == "printed":
        sys.stdout = sys.stderr
    module = load_to_call(path)
    if mode == "printed":
        sys.stdout = stdout
    function = eval(compile_call(expression), vars(module))
    try:
        answer = function(values_of(values))
    except (NameError, AttributeError) as error:
        report_if_missing(error, module, function.__code__.co_names)
        raise
    if mode != "strict" or isinstance(answer, str):
        report("text", "\n".join(flatten(answer, [])))
    elif is_an_integer(answer):
        report("text", str(int(answer)))
    else:
        report("wrong-type", type(answer).__name__, repr(answer)[:LONGEST_QUOTE])


def entries(error: BaseException) -> "list[TracebackType]":
    """Lists the entries of the error's traceback, from the outermost."""
    found = []
    entry = error.__traceback__
    while entry is not None:
        found.append(entry)
        entry = entry.tb_next
    return found


def report_missing_module(error: ImportError) -> None:
    """Names the module that is absent, then the ones whose own imports led to it."""
    # Without Tk's library the extension exists, but cannot load.
    is_absent = isinstance(error, ModuleNotFoundError) or error.name == "_tkinter"
    if not error.name or not is_absent:
        return
    importers = []
    for entry in entries(error):
        if entry.tb_frame.f_code.co_name == "<module>":
            importers.append(str(entry.tb_frame.f_globals.get("__name__")))
    report("missing-module", error.name, *importers)


def explain(error: BaseException) -> None:
    """Prints the traceback, with only the frames in the student's own files."""
    if isinstance(error, ImportError):
        report_missing_module(error)
    trace = None
    for entry in reversed(entries(error)):
        if entry.tb_frame.f_code.co_filename.startswith(ROOT):
            entry.tb_next = trace
            trace = entry
    sys.excepthook(type(error), error.with_traceback(trace), trace)


def explain_for_a_thread(failure: "Any") -> None:
    if failure.exc_type is not SystemExit:
        print("Exception in thread:", file=sys.stderr)
        explain(failure.exc_value)


def hang_up(*_: object) -> None:
    """Ends a program that is typed at, and keeps all that it has written. An exception would not
    do, since a menu may catch every one."""
    import atexit
    import gc
    import io

    def flush(file: "Any") -> None:
        try:
            file.flush()
        except Exception:
            return

    flush(sys.stdout)
    flush(sys.__stdout__)
    atexit._run_exitfuncs()
    for found in gc.get_objects():
        if type(found) in (io.TextIOWrapper, io.BufferedWriter):
            flush(found)
    os._exit(0)


def path_of(file: str) -> str:
    return os.path.join(ROOT, *file.split("/"))


def prepare(path: str, args: "list[str]") -> None:
    """Makes the interpreter look as if it had been started to run `path` with `args`."""
    if isinstance(CHANNEL, int):
        os.set_inheritable(CHANNEL, False)
    sys.path[0] = os.path.dirname(path)
    if ROOT not in sys.path:
        sys.path.append(ROOT)
    sys.meta_path.append(OwnFiles)
    if PROVIDED:
        sys.meta_path.insert(0, ProvidedFiles(path))
    sys.argv = [path, *args]
    # `threading` takes its hook from `_thread`, if it is imported later.
    for module, hook in ("_thread", "_excepthook"), ("threading", "excepthook"):
        if module in sys.modules:
            setattr(sys.modules[module], hook, explain_for_a_thread)
    # Python alone would go on past the limit on a file's size.
    signals: Any = sys.modules.get("_signal")
    if hasattr(signals, "SIGXFSZ"):
        signals.signal(signals.SIGXFSZ, signals.SIG_DFL)
    if "JUDGE_TYPED" in os.environ and hasattr(signals, "SIGHUP"):
        signals.signal(signals.SIGHUP, hang_up)
    # The runner may ask how much processor time went by before the program began.
    if "JUDGE_STARTED" in os.environ:
        with open(os.environ.pop("JUDGE_STARTED"), "wb") as started:
            started.write(b"%f\n" % sum(os.times()[:2]))


def run(mode: str, path: str, args: "list[str]") -> None:
    prepare(path, args)
    try:
        if mode == "stdio":
            load(path, "__main__")
        elif mode == "search":
            PRELUDES["calling.py"]["run"](LAUNCHER, path)
        else:
            call(path)
    except SystemExit:
        raise
    except BaseException as error:
        explain(error)
        sys.exit(1)


def run_preludes() -> None:
    """Runs those of the judge's scripts that the program needs, such as `jupyter.py`."""
    for name in os.environ.get("JUDGE_PRELUDES", "").split():
        path = os.path.join(os.path.dirname(__file__), name)
        PRELUDES[name] = {"__name__": "__prelude__", "__file__": path}
        exec(compile_file(path), PRELUDES[name])


# This runs on import too, so that it comes before a fork server imports anything for the program.
run_preludes()

if __name__ == "__main__":
    if sys.argv[1] == "syntax":
        check_syntax(*sys.argv[2:])
    else:
        run(sys.argv[1], path_of(sys.argv[2]), sys.argv[3:])
