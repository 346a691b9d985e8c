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
from typing import NamedTuple

import bench_class
import sample_class

ROOT = Path(__file__).resolve().parent.parent
BINARIES = ROOT / "target/release"
ROUNDS = 3
KINDS_IN_EVERY_LANGUAGE = ["manhattan", "misplaced", "ida", "bfs", "dijkstra", "table"]
# The kinds of search that each of the programs in `solvers/` can make.
SOLVERS = {
    "search.py": [*KINDS_IN_EVERY_LANGUAGE, "conflict", "two-way"],
    "search.cpp": [*KINDS_IN_EVERY_LANGUAGE, "conflict", "two-way", "large-array"],
    "Search.java": KINDS_IN_EVERY_LANGUAGE,
}


class Finished(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mib: float
    printed: bytes


def run(command: list[str | Path], stdin: Path = Path(os.devnull)) -> Finished:
    with stdin.open("rb") as given, tempfile.TemporaryFile() as printed:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdin=given, stdout=printed)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status != 0:
            sys.exit(f"failed: {command}")
        printed.seek(0)
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return Finished(seconds, cpu_seconds, usage.ru_maxrss / 1024, printed.read())


def compare(name: str, old_binaries: Path, seconds: Callable[[Path], float], rounds: int) -> None:
    """Calls `seconds` with the release's folder of binaries, and with this checkout's.

    The two take turns, and each keeps its best time, so that other work on the machine falls on
    both alike.
    """
    old_times = []
    new_times = []
    for _ in range(rounds):
        old_times.append(seconds(old_binaries))
        new_times.append(seconds(BINARIES))
    old = min(old_times)
    new = min(new_times)
    print(f"{name}: {new:.2f} s, and the release {old:.2f} s: {old / new:.2f} times", flush=True)


def korf(old_binaries: Path) -> None:
    table = (ROOT / "solver/tests/data/korf100.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in table if not line.startswith("#")]
    boards = [row[1] for row in rows]
    published_lengths = [row[2] for row in rows]
    Path("korf").write_text("".join(f"{board}\n" for board in boards))
    peaks: dict[Path, float] = {}

    def seconds(binaries: Path) -> float:
        finished = run([binaries / "solver", "--jobs=1"], Path("korf"))
        if finished.printed.decode().split() != published_lengths:
            sys.exit(f"{binaries} gives other lengths than the published ones")
        peaks[binaries] = finished.peak_mib
        return finished.seconds

    compare("Korf's 100", old_binaries, seconds, ROUNDS)
    print(f"  in {peaks[BINARIES]:.0f} MiB, and the release in {peaks[old_binaries]:.0f} MiB")


def authoring(old_binaries: Path, cases: Path) -> None:
    # This has the input files of each problem that has been made.
    made: list[dict[Path, bytes]] = []

    def new(binaries: Path) -> float:
        lab = Path(f"lab{len(made)}")
        finished = run(
            [binaries / "judge", "new", lab, "--from", cases / "forest-gems", "--seed=1"]
        )
        made.append({file.relative_to(lab): file.read_bytes() for file in lab.rglob("*.in")})
        if made[-1] != made[0]:
            sys.exit(f"{binaries} makes other cases")
        return finished.seconds

    def validate(binaries: Path) -> float:
        os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp(dir=os.getcwd())
        return run([binaries / "judge", "validate", cases]).seconds

    compare("judge new", old_binaries, new, ROUNDS)
    compare("judge validate", old_binaries, validate, rounds=1)


def grading(old_binaries: Path, students: int) -> None:
    def outside_the_cases(binaries: Path) -> float:
        is_new = binaries == BINARIES
        download = bench_class.fresh_class(f"mixed-{is_new}", sample_class.mixed(), students)
        # The release does not adapt.
        options = ["--no-adapt"] if is_new else []
        used = bench_class.measure(download, *options, judge=str(binaries / "judge"))
        cpu = used.judge_cpu + used.children_cpu
        print(f"  {binaries}: {used.wall:.0f} s, with {cpu:.0f} s of CPU", flush=True)
        return cpu - bench_class.cpu_of_cases(download)

    compare(
        f"{students} students' CPU outside the cases", old_binaries, outside_the_cases, rounds=1
    )


def rerun(old_binaries: Path, students: int) -> None:
    downloads: dict[Path, str] = {}
    peaks: dict[Path, float] = {}

    def seconds(binaries: Path) -> float:
        judge = str(binaries / "judge")
        if binaries not in downloads:
            name = f"quick-{len(downloads)}"
            downloads[binaries] = bench_class.fresh_class(name, sample_class.quick(), students)
            first = bench_class.measure(downloads[binaries], "--no-adapt", judge=judge)
            peaks[binaries] = first.judge_mib
        bench_class.use_cache_of(downloads[binaries])
        again = bench_class.measure(downloads[binaries], "--no-adapt", judge=judge)
        peaks[binaries] = max(peaks[binaries], again.judge_mib)
        return again.wall

    compare(f"an unchanged rerun of {students} students", old_binaries, seconds, 2 * ROUNDS)
    new_peak = peaks[BINARIES]
    old_peak = peaks[old_binaries]
    print(f"  at most {new_peak:.0f} MiB in any run, and the release {old_peak:.0f} MiB")


def cpu_of_the_method(binaries: Path, program: Path, kind: str) -> float:
    """Gives what `--method` adds to a check, with any build that it needs of its own."""
    goal = "135702684"
    problem = Path(goal)
    (problem / "sample").mkdir(parents=True, exist_ok=True)
    (problem / "sample/1.in").write_text("150732684")
    manifest = f'format = 1\ngoal = "{goal}"\nanswer = "steps"\n[limits]\ncpu_seconds = 10\n'
    (problem / "problem.toml").write_text(manifest)
    check: list[str | Path] = [binaries / "judge", "check", problem, program]
    # The first check leaves the program's usual build in the cache.
    run([*check, "--", goal, kind])
    without = run([*check, "--", goal, kind])
    return run([*check, "--method", "--", goal, kind]).cpu_seconds - without.cpu_seconds


def method(old_binaries: Path) -> None:
    os.environ["XDG_CACHE_HOME"] = str(Path("cache").resolve())
    totals = {old_binaries: 0.0, BINARIES: 0.0}
    for file, kinds in SOLVERS.items():
        source = (ROOT / "scripts/solvers" / file).read_text()
        cpu = dict.fromkeys(totals, 0.0)
        for kind in kinds:
            # Each kind is another student's program, so it must not share a build.
            comment = "#" if file.endswith(".py") else "//"
            Path(file).write_text(f"{source}{comment} {kind}\n")
            for binaries in totals:
                seconds = cpu_of_the_method(binaries, Path(file), kind)
                cpu[binaries] += seconds
                totals[binaries] += seconds
                print(f"  {file} {kind}: {seconds:.2f} s in {binaries}", flush=True)
        print(f"{file}: {cpu[BINARIES]:.1f} s of CPU, and the release {cpu[old_binaries]:.1f} s")
    new = totals[BINARIES]
    old = totals[old_binaries]
    print(f"--method: {new:.1f} s of CPU, and the release {old:.1f} s: {new / old:.2f} of it")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="its checkout, built")
    parser.add_argument("--only", choices=["korf", "authoring", "grading", "rerun", "method"])
    parser.add_argument("--students", type=int, default=300)
    options = parser.parse_args()
    release = options.release.resolve()
    old_binaries = release / "target/release"
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        if options.only in (None, "korf"):
            korf(old_binaries)
        if options.only in (None, "authoring"):
            authoring(old_binaries, release / "cases")
        if options.only in (None, "grading"):
            grading(old_binaries, options.students)
        if options.only == "rerun":
            rerun(old_binaries, options.students)
        if options.only == "method":
            method(old_binaries)


if __name__ == "__main__":
    main()
