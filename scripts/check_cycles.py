#!/usr/bin/env python3
"""Fails if Rust modules depend on each other in a circle.

A module counts together with those inside it. At every level, from a crate's root down, the
modules that lie side by side must have an order in which each names only earlier ones. A name
that is re-exported counts for the module that defines it.

    scripts/check_cycles.py SOURCE_FOLDER...
"""

import re
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

# A path such as `a::b::c`, as its parts.
Name = tuple[str, ...]
# What each name that a `use` brings in stands for. It can differ from system to system.
Imports = dict[str, list[Name]]

# For each module, which of its children name which others.
SiblingGraphs = dict[Name, dict[str, set[str]]]

# These match a comment, a raw string, a string and a character.
NOT_CODE = re.compile(
    r"//.*"
    r'|r(#*)"(?s:.*?)"\1'
    r'|"(?:\\(?s:.)|[^"\\])*"'
    r"|'(?:\\.|[^'\\])'"
)
USE = re.compile(r"\buse\s+([^;]+);")
# One piece of a `use`: a path, perhaps an alias, and the brace or comma that follows.
USE_PIECE = re.compile(r"([\w:*]*)(?:\s+as\s+(\w+))?\s*([{},]|$)")
PATH = re.compile(r"\b\w+(?:::\w+)+")
# A unit test may call on any module.
TESTS = re.compile(r"#\[cfg\(test\)\]\s*mod tests \{(?s:.*)")


def read_modules(folder: Path) -> dict[Name, str]:
    """Gives the code of each module, by its path from the crate's root, without its tests."""
    modules: dict[Name, str] = defaultdict(str)
    for file in sorted(folder.rglob("*.rs")):
        parts = file.relative_to(folder).with_suffix("").parts
        if "tests" in parts:
            continue
        module = tuple(part for part in parts if part not in ("lib", "main", "mod"))
        code = NOT_CODE.sub("", file.read_text(encoding="utf-8"))
        modules[module] += TESTS.sub("", code)
    return dict(modules)


def imports(code: str) -> Imports:
    """Gives the whole path of each name that a `use` in `code` brings in."""
    names: Imports = defaultdict(list)
    for tree in USE.findall(code):
        # This has the path that comes before each brace that is still open.
        prefixes: list[Name] = [()]
        for path, alias, mark in USE_PIECE.findall(tree):
            parts = tuple(part for part in path.split("::") if part not in ("", "self"))
            whole = prefixes[-1] + parts
            if mark == "{":
                prefixes.append(whole)
            elif path:
                names[alias or whole[-1]].append(whole)
            if mark == "}":
                prefixes.pop()
    return dict(names)


def homes(path: Name, module: Name, imported: dict[Name, Imports]) -> list[Name]:
    """Gives the modules that define what `path` means in `module`.

    If another crate defines it, that is `module` itself.
    """
    for index, part in enumerate(path):
        if part == "crate":
            module = ()
        elif part == "super":
            module = module[:-1]
        elif (*module, part) in imported:
            module = (*module, part)
        else:
            return homes_of_name(part, path[index + 1 :], module, imported)
    return [module]


def homes_of_name(name: str, rest: Name, module: Name, imported: dict[Name, Imports]) -> list[Name]:
    """Follows a name that is not a child of `module` through any `use` that brings it in."""
    found: list[Name] = []
    for source in imported[module].get(name, []):
        # To follow `use name::name` would never end.
        if source[0] != name:
            found += homes(source + rest, module, imported)
    return found or [module]


def paths_named(code: str, its_imports: Imports) -> list[Name]:
    """Gives the paths that `code` imports, and those that it writes out."""
    paths: list[Name] = []
    for sources in its_imports.values():
        paths += sources
    for written in PATH.findall(USE.sub("", code)):
        paths.append(tuple(written.split("::")))
    return paths


def add_dependency(graphs: SiblingGraphs, module: Name, target: Name) -> None:
    """Records the dependency at the level where the two paths part, if they do."""
    for depth, (own, other) in enumerate(zip(module, target)):
        if own != other:
            graphs[module[:depth]][own].add(other)
            return


def sibling_graphs(modules: dict[Name, str]) -> SiblingGraphs:
    imported = {module: imports(code) for module, code in modules.items()}
    graphs: SiblingGraphs = defaultdict(lambda: defaultdict(set))
    for module, code in modules.items():
        for path in paths_named(code, imported[module]):
            for target in homes(path, module, imported):
                add_dependency(graphs, module, target)
    return graphs


def cycles(folder: Path) -> list[str]:
    """Describes one circle for each level of a crate that has any."""
    graphs = sibling_graphs(read_modules(folder))
    found = []
    for parent, graph in sorted(graphs.items()):
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circle = " -> ".join(reversed(error.args[1]))
            found.append(f"{folder.joinpath(*parent)}: {circle}")
    return found


def main() -> None:
    found: list[str] = []
    for folder in sys.argv[1:]:
        found += cycles(Path(folder))
    if found:
        sys.exit("\n".join(["These modules depend on each other in a circle:", *found]))


if __name__ == "__main__":
    main()
