"""Puts the self-check page together. scripts/build-web.sh fetches and builds its parts.

build_web.py CORE_WASM PYODIDE_TGZ NUMPY_WHEEL OUT
"""

from __future__ import annotations

import base64
import gzip
import html
import json
import re
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "judge/web/page"
SHARED_STYLE = ROOT / "judge/classroom/src/outputs/page/style/base.css"
OF_PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
IMPORT = re.compile(r'^import .* from "(.*)";\n', re.MULTILINE)
MAX_BYTES = 25_000_000


def bundle(module: Path, done: set[Path]) -> str:
    """A page that is opened as a file cannot import, so the modules share one scope."""
    if module in done:
        return ""
    done.add(module)
    text = module.read_text("utf-8")
    earlier = [bundle((module.parent / name).resolve(), done) for name in IMPORT.findall(text)]
    return "".join(earlier) + re.sub(r"^export ", "", IMPORT.sub("", text), flags=re.MULTILINE)


def problems() -> str:
    """Each file as a string with a character for each byte, as `judge export` writes them too."""
    found = {
        folder.name: {
            file.relative_to(folder).as_posix(): file.read_bytes().decode("latin-1")
            for file in sorted(folder.rglob("*"))
            if file.is_file() and "submissions" not in file.relative_to(folder).parts
        }
        for folder in sorted((ROOT / "cases").iterdir())
        if (folder / "problem.toml").exists()
    }
    return json.dumps(found).replace("<", r"\u003c")


def pyodide_files(archive: Path) -> dict[str, bytes]:
    with tarfile.open(archive) as tar:
        members = {member.name.removeprefix("package/"): tar.extractfile(member) for member in tar}
        files = {name: file.read() for name, file in members.items() if file}
    # Without its list of packages, none of which is here.
    lock = {**json.loads(files["pyodide-lock.json"]), "packages": {}}
    return {name: files[name] for name in OF_PYODIDE} | {
        "pyodide-lock.json": json.dumps(lock).encode()
    }


def crate_licences() -> list[tuple[str, str]]:
    def cargo(*args: str) -> str:
        return subprocess.check_output(["cargo", *args, "--locked"], cwd=ROOT, text=True)

    target = "wasm32-unknown-unknown"
    options = ["--edges=normal,no-proc-macro", "--prefix=none", f"--target={target}"]
    linked = {
        tuple(row.split()[:2]) for row in cargo("tree", "-pnpuzzle-web", *options).split("\n")
    }
    metadata = cargo("metadata", "--format-version=1", f"--filter-platform={target}")
    found = []
    for package in json.loads(metadata)["packages"]:
        if (package["name"], f"v{package['version']}") in linked and package["source"]:
            files = sorted(Path(package["manifest_path"]).parent.glob("[LC][IO][CP][EY]*"))
            texts = [file.read_text("utf-8", "replace") for file in files if file.is_file()]
            name = f"{package['name']} {package['version']} ({package['license']})"
            found += [(name, text) for text in texts or ["See the licence of that name above."]]
    return found


def licences(pyodide: Path, wheel: Path) -> str:
    with zipfile.ZipFile(wheel) as numpy:
        names = [name for name in numpy.namelist() if "dist-info/licenses/" in name]
        of_numpy = [numpy.read(name).decode() for name in names if not name.endswith("/")]
    version = pyodide.stem.removeprefix("pyodide-")
    own = [(ROOT / name).read_text("utf-8") for name in ("LICENSE-MIT", "LICENSE-APACHE")]
    entries = [
        *(("This page, and the Rust standard library", text) for text in own),
        (
            f"Pyodide {version}, unmodified. Its source, with that of Emscripten, musl and the "
            "libraries in its Python, and their notices, is at https://github.com/pyodide/pyodide",
            Path("/usr/share/common-licenses/MPL-2.0").read_text("utf-8"),
        ),
        ("Python", (Path(sysconfig.get_path("stdlib")) / "LICENSE.txt").read_text("utf-8")),
        *(("NumPy", text) for text in of_numpy),
        *crate_licences(),
    ]
    holders: dict[str, list[str]] = {}
    for name, text in entries:
        holders.setdefault(text.strip(), []).append(name)
    return "\n\n".join(
        f"== {', '.join(dict.fromkeys(all))} ==\n\n{text}" for text, all in holders.items()
    )


def embedded(name: str, data: bytes) -> str:
    packed = base64.b64encode(gzip.compress(data, mtime=0)).decode()
    return f'<script type="text/plain" data-asset="{name}">{packed}</script>\n'


def main(core: Path, pyodide: Path, wheel: Path, out: Path) -> None:
    assets = {
        "core.wasm": core.read_bytes(),
        "driver.py": (PAGE / "worker/driver.py").read_bytes(),
        "numpy.whl": wheel.read_bytes(),
        **pyodide_files(pyodide),
    }
    parts = {
        "/* style */": SHARED_STYLE.read_text("utf-8") + (PAGE / "check.css").read_text("utf-8"),
        "<!-- licences -->": html.escape(licences(pyodide, wheel)),
        "<!-- problems -->": problems(),
        "<!-- assets -->": "".join(embedded(name, data) for name, data in assets.items()),
        "/* worker */": bundle(PAGE / "worker/main.js", set()),
        "/* script */": bundle(PAGE / "script/main.js", set()),
    }
    template = (PAGE / "check.html").read_text("utf-8")
    page = re.sub("|".join(map(re.escape, parts)), lambda mark: parts[mark[0]], template).encode()
    out.write_bytes(page)
    print(f"{out}: {len(page) / 1e6:.1f} MB")
    if len(page) > MAX_BYTES:
        sys.exit("The page is too large to post.")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
