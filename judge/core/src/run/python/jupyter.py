"""What Jupyter and Colab give a notebook, and what a script exported from one still uses.

Magics and shell lines do their work, such as writing a file. What they print is dropped, since it
is no part of the answer.
"""

import builtins
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TIMERS = ("capture", "prun", "time", "timeit")
SHELLS = ("bash", "sh")
# There is no network here, and these would wait for one.
FETCHERS = {"apt", "apt-get", "conda", "curl", "gdown", "git", "mamba", "pip", "pip3", "wget"}
COLAB_HOME = "/content"
# These packages get stand-ins, and so does every module within them.
STOOD_IN_FOR = ("IPython.", "google.colab.")
FILE_COMMANDS = ("cp", "mkdir", "mv", "rm")


class Nothing:
    """Stands for a widget, a picture or a service, and takes whatever is asked of it."""

    def __call__(self, *args: object, **options: object) -> "Nothing":
        return self

    def __getattr__(self, name: str) -> "Nothing":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __iter__(self) -> "Any":
        return iter(())


def local(text: str) -> str:
    """Turns paths in Colab's working folder into paths in this one."""
    return text.replace(COLAB_HOME + "/", "./")


def words_of(line: str) -> "list[str]":
    import shlex

    return shlex.split(local(line))


def with_variables(script: str, names: "dict[str, Any]") -> str:
    """Replaces `{name}` and `$name` with the notebook's variable, if it has one of that name."""
    import re

    def value(found: "Any") -> str:
        name = found[1] or found[2]
        return str(names.get(name, found[0]))

    return re.sub(r"\{(\w+)\}|\$(\w+)", value, script)


def without_fetching(script: str) -> str:
    """Replaces each line that needs the network with a command that does nothing."""
    lines = []
    for line in script.split("\n"):
        lines.append(line if FETCHERS.isdisjoint(line.split()) else ":")
    return "\n".join(lines)


def run_in_a_shell(script: str, names: "dict[str, Any]") -> "list[str]":
    """Gives the lines that the script has printed. The script does not get the board."""
    import subprocess

    script = without_fetching(local(with_variables(script, names)))
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ.get("PATH", os.defpath)])
    try:
        ended = subprocess.run(
            script,
            shell=True,
            executable="/bin/bash" if os.path.exists("/bin/bash") else None,
            input=b"",
            capture_output=True,
            env={**os.environ, "PATH": path},
        )
    except OSError:
        # A browser has no shell.
        return []
    sys.path_importer_cache.clear()
    return ended.stdout.decode("utf-8", "replace").splitlines()


def write_file(line: str, text: str) -> None:
    words = words_of(line)
    mode = "a" if "-a" in words or "--append" in words else "w"
    with open(words[-1], mode, encoding="utf-8") as file:
        file.write(text if text.endswith("\n") else text + "\n")
    # Python remembers which files a folder had.
    sys.path_importer_cache.clear()


def run_file(line: str, names: "dict[str, Any]") -> None:
    """Does `%run`: runs a file as a script, and then gives the notebook the names it defined."""
    words = words_of(line)
    options = []
    while words[0].startswith("-"):
        options.append(words.pop(0))
    file = words[0]
    # The judge keeps a notebook under the name `a.ipynb.py`.
    path = os.path.abspath(file if file.endswith(".py") else file + ".py")
    if "-i" in options or file.endswith(".ipynb"):
        own = names
    else:
        own = {"__name__": "__main__", "__file__": path}
    if "-n" in options:
        own["__name__"] = os.path.basename(path)[: -len(".py")]
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    arguments = sys.argv
    sys.argv = words
    try:
        exec(code, own)
    except SystemExit:
        pass
    finally:
        sys.argv = arguments
    names.update({name: value for name, value in own.items() if not name.startswith("__")})


class Shell:
    """This is what `get_ipython()` gives. It ignores whatever it has no method for."""

    def run_line_magic(self, name: str, line: str) -> None:
        caller = sys._getframe(1)
        if name in TIMERS and not line.startswith("-"):
            exec(line, caller.f_globals, caller.f_locals)
        elif name == "run":
            run_file(line, caller.f_globals)
        elif name in FILE_COMMANDS:
            run_in_a_shell(f"{name} {line}", caller.f_globals)
        elif name == "cd":
            folder = local(line.strip(" '\""))
            if os.path.isdir(folder):
                os.chdir(folder)

    def run_cell_magic(self, name: str, line: str, cell: str) -> None:
        names = sys._getframe(1).f_globals
        if name == "capture":
            self.silence()
            exec(cell, names)
            self.speak()
        elif name in TIMERS:
            exec(cell, names)
        elif name in ("file", "writefile"):
            write_file(line, cell)
        elif name in SHELLS:
            run_in_a_shell(cell, {})

    def system(self, command: str) -> None:
        run_in_a_shell(command, sys._getframe(1).f_globals)

    def getoutput(self, command: str) -> "list[str]":
        return run_in_a_shell(command, sys._getframe(1).f_globals)

    def silence(self) -> None:
        self.stdout = sys.stdout
        sys.stdout = sys.stderr

    def speak(self) -> None:
        sys.stdout = self.stdout

    def show(self, value: object) -> None:
        if value is not None:
            display(value)

    def __getattr__(self, name: str) -> Nothing:
        return Nothing()


SHELL = Shell()


def get_ipython() -> Shell:
    return SHELL


def display(*values: object, **options: object) -> None:
    for value in values:
        if not isinstance(value, Nothing):
            print(value)


class StandIns:
    """Finds and loads the modules that only Jupyter and Colab have."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> "Any":
        if name == "google" or f"{name}.".startswith(STOOD_IN_FOR):
            return type(sys.__spec__)(name, StandIns, is_package=True)  # type: ignore[arg-type]
        return None

    @staticmethod
    def create_module(spec: object) -> None:
        return None

    @staticmethod
    def exec_module(module: "Any") -> None:
        module.__getattr__ = Nothing().__getattr__
        module.get_ipython = get_ipython
        if module.__name__ == "IPython":
            __import__("IPython.display")
        else:
            module.display = display


sys.meta_path.insert(0, StandIns)
vars(builtins).update(display=display, get_ipython=get_ipython)
