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
from itertools import chain
from pathlib import Path

Name = tuple[str, ...]
# What each name that a `use` brings in stands for. It can differ from system to system.
Imports = dict[str, list[Name]]

NOT_CODE = re.compile(r'//.*|r(#*)"(?s:.*?)"\1|"(?:\\(?s:.)|[^"\\])*"|\'(?:\\.|[^\'\\])\'')
USE = re.compile(r"\buse\s+([^;]+);")
PATH = re.compile(r"\b\w+(?:::\w+)+")
# A unit test may call on any module.
TESTS = re.compile(r"#\[cfg\(test\)\]\s*mod tests \{(?s:.*)")


def read_modules(folder: Path) -> dict[Name, str]:
    """The code of each module, by its path from the crate's root."""
    modules: dict[Name, str] = defaultdict(str)
    for file in sorted(folder.rglob("*.rs")):
        parts = file.relative_to(folder).with_suffix("").parts
        if "tests" not in parts:
            code = NOT_CODE.sub("", file.read_text(encoding="utf-8"))
            modules[tuple(p for p in parts if p not in ("lib", "main", "mod"))] += TESTS.sub(
                "", code
            )
    return dict(modules)


def imports(code: str) -> Imports:
    names: Imports = defaultdict(list)
    for tree in USE.findall(code):
        prefixes: list[Name] = [()]
        for path, alias, mark in re.findall(r"([\w:*]*)(?:\s+as\s+(\w+))?\s*([{},]|$)", tree):
            whole = prefixes[-1] + tuple(p for p in path.split("::") if p not in ("", "self"))
            if mark == "{":
                prefixes.append(whole)
            elif path:
                names[alias or whole[-1]].append(whole)
            if mark == "}":
                prefixes.pop()
    return dict(names)


def homes(path: Name, module: Name, imported: dict[Name, Imports]) -> list[Name]:
    """The modules that define what `path` means in `module`, or `module` if another crate does."""
    for index, part in enumerate(path):
        if part == "crate":
            module = ()
        elif part == "super":
            module = module[:-1]
        elif (*module, part) in imported:
            module = (*module, part)
        else:
            sources = [source for source in imported[module].get(part, []) if source[0] != part]
            rest = path[index + 1 :]
            return [h for s in sources for h in homes(s + rest, module, imported)] or [module]
    return [module]


def cycles(folder: Path) -> list[str]:
    modules = read_modules(folder)
    imported = {module: imports(code) for module, code in modules.items()}
    siblings: dict[Name, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for module, code in modules.items():
        written = [tuple(path.split("::")) for path in PATH.findall(USE.sub("", code))]
        paths = chain(*imported[module].values(), written)
        for target in (home for path in paths for home in homes(path, module, imported)):
            for depth, (own, other) in enumerate(zip(module, target)):
                if own != other:
                    siblings[module[:depth]][own].add(other)
                    break
    found = []
    for parent, graph in sorted(siblings.items()):
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            found.append(f"{folder.joinpath(*parent)}: {' -> '.join(reversed(error.args[1]))}")
    return found


def main() -> None:
    found = [cycle for folder in sys.argv[1:] for cycle in cycles(Path(folder))]
    if found:
        sys.exit("\n".join(["These modules depend on each other in a circle:", *found]))


if __name__ == "__main__":
    main()
