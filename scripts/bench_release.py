"""Measures the solver, authoring and grading beside an earlier release's, on the same work."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import bench_class
import sample_class

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 3


def run(command: list[str | Path], stdin: Path = Path(os.devnull)) -> tuple[float, float, bytes]:
    """Wall seconds, peak MiB and what it printed."""
    with stdin.open("rb") as given, tempfile.TemporaryFile() as printed:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdin=given, stdout=printed)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status != 0:
            sys.exit(f"failed: {command}")
        printed.seek(0)
        return seconds, usage.ru_maxrss / 1024, printed.read()


def compare(name: str, folders: list[Path], seconds: Callable[[Path], float], rounds: int) -> None:
    """In turn, and the least of each, so that other work on the machine falls on both alike."""
    times = [[seconds(folder / "target/release") for folder in folders] for _ in range(rounds)]
    old, new = (min(column) for column in zip(*times))
    print(f"{name}: {new:.2f} s, and the release {old:.2f} s: {old / new:.2f} times", flush=True)


def korf(folders: list[Path]) -> None:
    table = (ROOT / "solver/tests/data/korf100.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in table if not line.startswith("#")]
    Path("korf").write_text("".join(f"{row[1]}\n" for row in rows))
    peaks = {}

    def seconds(binaries: Path) -> float:
        wall, peaks[binaries], printed = run([binaries / "solver", "--jobs=1"], Path("korf"))
        if printed.decode().split() != [row[2] for row in rows]:
            sys.exit(f"{binaries} gives other lengths than the published ones")
        return wall

    compare("Korf's 100", folders, seconds, ROUNDS)
    print("  in {1:.0f} MiB, and the release in {0:.0f} MiB".format(*peaks.values()))


def authoring(folders: list[Path]) -> None:
    cases = folders[0] / "cases"
    made: list[dict[Path, bytes]] = []

    def new(binaries: Path) -> float:
        lab = Path(f"lab{len(made)}")
        wall = run([binaries / "judge", "new", lab, "--from", cases / "forest-gems", "--seed=1"])[0]
        made.append({file.relative_to(lab): file.read_bytes() for file in lab.rglob("*.in")})
        if made[-1] != made[0]:
            sys.exit(f"{binaries} makes other cases")
        return wall

    def validate(binaries: Path) -> float:
        os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp(dir=os.getcwd())
        return run([binaries / "judge", "validate", "--strict", cases])[0]

    compare("judge new", folders, new, ROUNDS)
    compare("judge validate", folders, validate, 1)


def grading(folders: list[Path], students: int) -> None:
    def outside_the_cases(binaries: Path) -> float:
        is_new = binaries.is_relative_to(ROOT / "target/release")
        download = bench_class.fresh_class(f"mixed-{is_new}", sample_class.mixed(), students)
        # The release does not adapt.
        options = ["--no-adapt"] if is_new else []
        used = bench_class.measure(download, *options, judge=str(binaries / "judge"))
        cpu = used.judge_cpu + used.children_cpu
        print(f"  {binaries}: {used.wall:.0f} s, with {cpu:.0f} s of CPU", flush=True)
        return cpu - bench_class.cpu_of_cases(download)

    compare(f"{students} students' CPU outside the cases", folders, outside_the_cases, 1)


def rerun(folders: list[Path], students: int) -> None:
    downloads: dict[Path, str] = {}
    peaks: dict[Path, float] = {}

    def seconds(binaries: Path) -> float:
        judge = str(binaries / "judge")
        if binaries not in downloads:
            name = f"quick-{len(downloads)}"
            downloads[binaries] = bench_class.fresh_class(name, sample_class.quick(), students)
            first = bench_class.measure(downloads[binaries], "--no-adapt", judge=judge)
            peaks[binaries] = first.judge_mib
        os.environ["XDG_CACHE_HOME"] = os.path.abspath(f"{downloads[binaries]}.cache")
        again = bench_class.measure(downloads[binaries], "--no-adapt", judge=judge)
        peaks[binaries] = max(peaks[binaries], again.judge_mib)
        return again.wall

    compare(f"an unchanged rerun of {students} students", folders, seconds, 2 * ROUNDS)
    print("  at most {1:.0f} MiB in any run, and the release {0:.0f} MiB".format(*peaks.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="its checkout, built")
    parser.add_argument("--only", choices=["korf", "authoring", "grading", "rerun"])
    parser.add_argument("--students", type=int, default=300)
    options = parser.parse_args()
    folders = [options.release.resolve(), ROOT]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        if options.only in (None, "korf"):
            korf(folders)
        if options.only in (None, "authoring"):
            authoring(folders)
        if options.only in (None, "grading"):
            grading(folders, options.students)
        if options.only == "rerun":
            rerun(folders, options.students)


if __name__ == "__main__":
    main()
