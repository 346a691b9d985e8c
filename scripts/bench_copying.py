"""Measures how well, and how quickly, `judge grade` finds copies. bench-copying.sh sets it up."""

from __future__ import annotations

import argparse
import importlib
import json
import random
import re
import shutil
import subprocess
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import tomllib

ROOT = Path(__file__).resolve().parent.parent
CLASSES = ROOT / "judge/tests/copying"
STARTER = ROOT / "cases/forest-gems/starter"
DOLOS = ROOT / "target/dolos"
ASK_DOLOS = """
import { Dolos } from "@dodona/dolos-lib";
const [language, starter, ...paths] = process.argv.slice(1);
const report = await new Dolos({ language }).analyzePaths(paths, starter || undefined);
const rows = report.allPairs().map((p) => [p.leftFile.path, p.rightFile.path, p.similarity]);
console.log(JSON.stringify(rows));
"""
# The peers compare one language at a time. Each has the ending and the name that they know it by.
FAMILIES = {
    "python": ("py", "python"),
    "notebook": ("py", "python"),
    "c": ("cpp", "cpp"),
    "cpp": ("cpp", "cpp"),
    "java": ("java", "java"),
    "rust": ("rs", "rust"),
}

Labels = dict[str, dict[str, str]]
Scores = dict[frozenset[str], float]


def without_twins(labels: Labels) -> Labels:
    """A twin is a program that the writers produced twice. Its copy goes with it."""
    kept = {}
    for name, label in labels.items():
        source = labels[label.get("copy_of", name)]
        if "twin_of" not in source:
            kept[name] = label
    return kept


def grade(judge: str, problem: str, download: Path, out: Path, *flags: str) -> float:
    """Gives the seconds that it took."""
    started = time.monotonic()
    command = [judge, "grade", problem, str(download), "--out", str(out), *flags]
    subprocess.run(command, capture_output=True, check=True)
    return time.monotonic() - started


def time_to_compare(judge: str, problem: str, download: Path, out: Path, *flags: str) -> float:
    """The class has been graded, so a rerun does little but compare."""
    off = []
    on = []
    for _ in range(5):
        off.append(grade(judge, problem, download, out, *flags, "--no-similarity"))
        on.append(grade(judge, problem, download, out, *flags))
    return min(on) - min(off)


def pairs_in(out: Path) -> Scores:
    results = json.loads((out / "results.json").read_text("utf-8"))
    return {frozenset((pair["a"], pair["b"])): pair["score"] for pair in results["similar"]}


def code_of(file: Path) -> str:
    text = file.read_text("utf-8")
    if file.suffix != ".ipynb":
        return text
    cells = json.loads(text)["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")


def one_file_each(labels: Labels, download: Path, folder: Path) -> dict[str, list[Path]]:
    """The peers compare files, so each student's are joined. They are given by language."""
    folder.mkdir(exist_ok=True)
    files = defaultdict(list)
    for name, label in labels.items():
        ending, language = FAMILIES[label["language"]]
        sources = sorted(file for file in (download / name).rglob("*") if file.is_file())
        joined = folder / f"{name}.{ending}"
        joined.write_text("\n".join(map(code_of, sources)), "utf-8")
        files[language].append(joined)
    return files


def by_copydetect(folder: Path) -> Scores:
    """A pair's score is the higher of its two, which suits a copy that has been padded."""
    detector: Any = importlib.import_module("copydetect").CopyDetector(
        test_dirs=[str(folder)],
        boilerplate_dirs=[str(STARTER)],
        extensions=["py", "cpp", "java", "rs"],
        silent=True,
    )
    detector.run()
    scores: Scores = {}
    for row, one in enumerate(detector.test_files):
        for column, other in enumerate(detector.ref_files):
            if one != other:
                pair = frozenset((Path(one).stem, Path(other).stem))
                scores[pair] = float(max(detector.similarity_matrix[row, column]))
    return scores


def by_dolos(files: dict[str, list[Path]]) -> Scores:
    scores: Scores = {}
    for language, paths in files.items():
        starter = str(STARTER / "solution.py") if language == "python" else ""
        command = ["node", "--input-type=module", "--eval", ASK_DOLOS, language, starter]
        printed = subprocess.check_output([*command, *map(str, paths)], cwd=DOLOS, text=True)
        for one, other, score in json.loads(printed):
            scores[frozenset((Path(one).stem, Path(other).stem))] = score
    return scores


def accuracy(judge: str, programs: Path, labels: Labels, work: Path) -> None:
    download = work / "download"
    for name in labels:
        shutil.copytree(programs / name, download / name, dirs_exist_ok=True)
    out = work / "results"
    whole = grade(judge, "forest-gems", download, out, "--fresh")
    comparing = time_to_compare(judge, "forest-gems", download, out)
    print(f"{len(labels)} students: {whole:.0f} s, of which comparing is {comparing:.2f} s")

    listed = pairs_in(out)
    planted = {}
    for name, label in labels.items():
        if "copy_of" in label:
            planted[frozenset((name, label["copy_of"]))] = label["disguise"]
    for disguise in ("light", "heavy"):
        pairs = [pair for pair, kind in planted.items() if kind == disguise]
        missed = [sorted(pair) for pair in pairs if pair not in listed]
        print(f"judge: {len(pairs) - len(missed)} of {len(pairs)} {disguise}, missing {missed}")
    innocent = [sorted(pair) for pair in listed if pair not in planted]
    print(f"judge: {len(innocent)} innocent pairs {innocent}")

    found = sum(pair in listed for pair in planted)
    files = one_file_each(labels, download, work / "joined")
    peers = {"copydetect": by_copydetect(work / "joined")}
    if (DOLOS / "node_modules").exists():
        peers["Dolos"] = by_dolos(files)
    for peer, scores in peers.items():
        ranked = sorted((scores.get(pair, 0.0) for pair in planted), reverse=True)
        others = [score for pair, score in scores.items() if pair not in planted]
        needed = sum(score >= ranked[found - 1] for score in others)
        print(f"{peer}: {needed} innocent pairs, to list {found} planted ones")
        bar = sorted(others, reverse=True)[len(innocent)]
        above = sum(score > bar for score in ranked)
        print(f"{peer}: {above} planted pairs, with {len(innocent)} innocent ones")


def write_a_mixed_class(programs: Path, count: int, download: Path) -> None:
    """Each program is six functions from the class. It ends at once, since only its text counts."""
    functions = []
    for file in sorted(programs.glob("*/*.py")):
        functions += re.findall(r"^def .*\n(?:[ \t].*\n|\n)*", code_of(file), re.MULTILINE)
    chooser = random.Random(count)
    download.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        source = "input()\nraise SystemExit\n" + "".join(chooser.sample(functions, 6))
        (download / f"{20_000 + number}.py").write_text(source, "utf-8")


def growth(judge: str, programs: Path, work: Path) -> None:
    problem = work / "problem"
    shutil.copytree(ROOT / "cases/forest-gems/sample", problem / "sample", dirs_exist_ok=True)
    (problem / "problem.toml").write_text('format = 1\ngoal = "135702684"\nanswer = "steps"\n')
    flags = ("--no-adapt", "--no-method")
    seconds = []
    for count in (300, 3000):
        download = work / f"download-{count}"
        out = work / f"results-{count}"
        write_a_mixed_class(programs, count, download)
        grade(judge, str(problem), download, out, *flags)
        seconds.append(time_to_compare(judge, str(problem), download, out, *flags))
        print(f"{count} students: {seconds[-1]:.2f} s to compare, {len(pairs_in(out))} pairs")
    print(f"The larger takes {seconds[1] / seconds[0]:.1f} times as long")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--judge", default=str(ROOT / "target/release/judge"))
    parser.add_argument("--only", choices=["accuracy", "growth"])
    parser.add_argument("--class", dest="name", default="fresh", help="fresh, seen or tuning")
    options = parser.parse_args()

    programs = CLASSES / options.name
    labels = without_twins(tomllib.loads((programs / "labels.toml").read_text("utf-8")))
    work = ROOT / "target/bench-copying"
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    if options.only != "growth":
        accuracy(options.judge, programs, labels, work)
    if options.only != "accuracy":
        growth(options.judge, programs, work)


if __name__ == "__main__":
    main()
