"""Puts the self-check page together. scripts/build-web.sh fetches and builds its parts.

build_web.py CORE_WASM PYODIDE_TGZ NUMPY_WHEEL OUT
"""

from __future__ import annotations

import base64
import gzip
import html
import json
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path
from typing import NamedTuple

from bundle_page import PAGES, ROOT, check_page, fill_in, library_licences

PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
TARGET = "wasm32-unknown-unknown"
LICENCE_FILE_PREFIXES = ("LICE", "COPY")
MAX_BYTES = 25_000_000


class Licence(NamedTuple):
    subject: str
    text: str


def problem_files(folder: Path) -> dict[str, str]:
    """Each file is a string with a character for each byte, as `judge export` writes them too."""
    files = {}
    for file in sorted(folder.rglob("*")):
        name = file.relative_to(folder)
        if file.is_file() and "submissions" not in name.parts:
            files[name.as_posix()] = file.read_bytes().decode("latin-1")
    return files


def problems_json() -> str:
    problems = {}
    for folder in sorted((ROOT / "cases").iterdir()):
        if (folder / "problem.toml").exists():
            problems[folder.name] = problem_files(folder)
    # With no `<` in it, nothing in the JSON can end its element.
    return json.dumps(problems).replace("<", r"\u003c")


def read_member(tar: tarfile.TarFile, name: str) -> bytes:
    member = tar.extractfile(f"package/{name}")
    assert member, f"{name} is not a file"
    return member.read()


def pyodide_files(archive: Path) -> dict[str, bytes]:
    with tarfile.open(archive) as tar:
        files = {name: read_member(tar, name) for name in PYODIDE_FILES}
        lock = json.loads(read_member(tar, "pyodide-lock.json"))
    # None of the packages that it lists is in the page.
    lock["packages"] = {}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    return files


def cargo(*args: str) -> str:
    return subprocess.check_output(["cargo", *args, "--locked"], cwd=ROOT, text=True)


def linked_crates() -> set[str]:
    """Each is a name and a version, as in `serde v1.0.0`."""
    options = ["--edges=normal,no-proc-macro", "--prefix=none", f"--target={TARGET}"]
    rows = cargo("tree", "--package=npuzzle-web", *options).splitlines()
    return {" ".join(row.split()[:2]) for row in rows}


def licence_texts(crate: Path) -> list[str]:
    texts = []
    for file in sorted(crate.iterdir()):
        if file.is_file() and file.name.startswith(LICENCE_FILE_PREFIXES):
            texts.append(file.read_text("utf-8", "replace"))
    return texts or ["See the licence of that name above."]


def crate_licences() -> list[Licence]:
    linked = linked_crates()
    metadata = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={TARGET}"))
    licences = []
    for package in metadata["packages"]:
        is_ours = package["source"] is None
        if is_ours or f"{package['name']} v{package['version']}" not in linked:
            continue
        subject = f"{package['name']} {package['version']} ({package['license']})"
        for text in licence_texts(Path(package["manifest_path"]).parent):
            licences.append(Licence(subject, text))
    return licences


def numpy_licences(wheel: Path) -> list[Licence]:
    licences = []
    with zipfile.ZipFile(wheel) as numpy:
        for name in numpy.namelist():
            if "dist-info/licenses/" in name and not name.endswith("/"):
                licences.append(Licence("NumPy", numpy.read(name).decode()))
    return licences


def all_licences(pyodide: Path, wheel: Path) -> list[Licence]:
    ours = "This page, and the Rust standard library"
    version = pyodide.stem.removeprefix("pyodide-")
    pyodide_notice = (
        f"Pyodide {version}, unmodified. Its source, with that of Emscripten, musl and the "
        "libraries in its Python, and their notices, is at https://github.com/pyodide/pyodide"
    )
    python_licence = Path(sysconfig.get_path("stdlib")) / "LICENSE.txt"
    return [
        Licence(ours, (ROOT / "LICENSE-MIT").read_text("utf-8")),
        Licence(ours, (ROOT / "LICENSE-APACHE").read_text("utf-8")),
        Licence(pyodide_notice, Path("/usr/share/common-licenses/MPL-2.0").read_text("utf-8")),
        Licence("Python", python_licence.read_text("utf-8")),
        *(Licence(*library) for library in library_licences("check/main.js").items()),
        *numpy_licences(wheel),
        *crate_licences(),
    ]


def notices(licences: list[Licence]) -> str:
    """Gives each text once, under the names of all that it covers."""
    subjects_by_text: dict[str, list[str]] = {}
    for licence in licences:
        subjects = subjects_by_text.setdefault(licence.text.strip(), [])
        if licence.subject not in subjects:
            subjects.append(licence.subject)
    sections = [f"== {', '.join(names)} ==\n\n{text}" for text, names in subjects_by_text.items()]
    return "\n\n".join(sections)


def embedded(name: str, data: bytes) -> str:
    packed = base64.b64encode(gzip.compress(data, mtime=0)).decode()
    return f'<script type="text/plain" data-asset="{name}">{packed}</script>\n'


def main(core: Path, pyodide: Path, wheel: Path, out: Path) -> None:
    assets = {
        "core.wasm": core.read_bytes(),
        "differences.py": (PAGES / "worker/differences.py").read_bytes(),
        "driver.py": (PAGES / "worker/driver.py").read_bytes(),
        "numpy.whl": wheel.read_bytes(),
        **pyodide_files(pyodide),
    }
    parts = {
        "<!-- licences -->": html.escape(notices(all_licences(pyodide, wheel))),
        "<!-- problems -->": problems_json(),
        "<!-- assets -->": "".join(embedded(name, data) for name, data in assets.items()),
    }
    page = fill_in(check_page(), parts).encode()
    out.write_bytes(page)
    print(f"{out}: {len(page) / 1e6:.1f} MB")
    if len(page) > MAX_BYTES:
        sys.exit("The page is too large to post.")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
