"""Changes matplotlib as it is imported, so that it opens no window and waits for nobody.

It also takes the list of fonts that was made with the build. A case's home is new each time, so
matplotlib would otherwise make the list again, in the student's time.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FONT_CACHE = os.path.join(os.path.dirname(__file__), "matplotlib")


def do_nothing(*args: object, **options: object) -> None:
    pass


def has_a_list_of_fonts() -> bool:
    if not os.path.isdir(FONT_CACHE):
        return False
    return any(name.endswith(".json") for name in os.listdir(FONT_CACHE))


def change_package(matplotlib: "Any") -> None:
    matplotlib.use = do_nothing
    if has_a_list_of_fonts():
        matplotlib.get_cachedir = lambda: FONT_CACHE


def change_backends(bases: "Any") -> None:
    bases.FigureCanvasBase.start_event_loop = do_nothing


def change_pyplot(pyplot: "Any") -> None:
    switch_backend = pyplot.switch_backend
    pyplot.switch_backend = lambda name: switch_backend("agg")
    pyplot.pause = lambda interval: None


CHANGES = {
    "matplotlib": change_package,
    "matplotlib.backend_bases": change_backends,
    "matplotlib.pyplot": change_pyplot,
}


class Changer:
    """Finds a module as Python would, and has it changed once it has loaded."""

    @staticmethod
    def find_spec(name: str, path: "Any" = None, target: object = None) -> "Any":
        if name not in CHANGES:
            return None
        spec = sys.modules["_frozen_importlib_external"].PathFinder.find_spec(name, path)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_change(module: "Any") -> None:
                load(module)
                CHANGES[name](module)

            spec.loader.exec_module = load_and_change
        return spec


sys.meta_path.insert(0, Changer)
