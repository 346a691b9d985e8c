"""Prints one of the pages in judge/pages/, with its scripts and styles bundled into it by esbuild.

bundle_page.py class|check

A page that is opened as a file can import nothing, so all that it needs must be inside it.
scripts/node.sh installs esbuild and the libraries.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGES = ROOT / "judge/pages"
NODE_MODULES = ROOT / "target/node/node_modules"
# A notice gives any other library the name of its package.
LIBRARY_NAMES = {"prismjs": "Prism"}


def bundle(entry: str, *options: str) -> str:
    """Minifying also takes out the sources' paths, which differ from machine to machine."""
    command = [
        str(NODE_MODULES / ".bin/esbuild"),
        entry,
        "--bundle",
        "--minify-whitespace",
        "--minify-identifiers",
        "--line-limit=200",
        "--charset=utf8",
        "--legal-comments=none",
        "--log-level=warning",
        *options,
    ]
    environment = {**os.environ, "NODE_PATH": str(NODE_MODULES)}
    return subprocess.check_output(command, cwd=PAGES, env=environment, encoding="utf-8").strip()


def library_licences(entry: str) -> dict[str, str]:
    """Gives the licence of each library that a script imports, by the library's name."""
    with tempfile.TemporaryDirectory() as folder:
        bundle(entry, f"--outdir={folder}", f"--metafile={folder}/meta.json")
        sources = json.loads(Path(folder, "meta.json").read_text("utf-8"))["inputs"]
    licences = {}
    for source in sorted(sources):
        found = re.match(r"(.*node_modules/((?:@[^/]+/)?[^/]+))/", source)
        if found:
            name = LIBRARY_NAMES.get(found[2], found[2])
            licence = min((PAGES / found[1]).glob("LICEN[CS]E*"))
            licences[name] = licence.read_text("utf-8").strip()
    return licences


def script(entry: str) -> str:
    notices = [
        f"/* This script includes {name}, under this licence:\n\n{licence}\n*/\n"
        for name, licence in library_licences(entry).items()
    ]
    return f'{"".join(notices)}"use strict";\n{bundle(entry, "--format=iife")}'


def fill_in(template: str, parts: dict[str, str]) -> str:
    """Replaces each mark by its part, in one pass, so that no part is searched for marks."""
    any_mark = "|".join(re.escape(mark) for mark in parts)
    return re.sub(any_mark, lambda found: parts[found[0]], template)


def class_page() -> str:
    """The judge puts the class in place of `<!-- data -->`."""
    parts = {
        "<!-- origin -->": "<!-- Generated from judge/pages/ by scripts/bundle-class-page.sh. -->",
        "/* style */": bundle("class/main.css"),
        "/* script */": script("desk/main.js"),
    }
    return fill_in((PAGES / "class/report.html").read_text("utf-8"), parts)


def check_page() -> str:
    """build_web.py fills in the marks that are left."""
    parts = {
        "/* style */": bundle("check/main.css"),
        "/* script */": script("check/main.js"),
        "/* worker */": bundle("worker/main.js", "--format=esm"),
    }
    return fill_in((PAGES / "check/check.html").read_text("utf-8"), parts)


if __name__ == "__main__":
    make_page = {"class": class_page, "check": check_page}[sys.argv[1]]
    sys.stdout.buffer.write(make_page().encode())
