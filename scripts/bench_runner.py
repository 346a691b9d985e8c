"""Measures the runner beside its baselines and peers. `bench-runner.sh` provides what it needs."""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
JUDGE = str(ROOT / "target/release/judge")
CASES = 1000
# A command that takes this many seconds is its own average, and runs only once.
LONG_SECONDS = 10
PROGRAMS = {
    "trivial.c": '#include <stdio.h>\nint main(void) { char b[16]; scanf("%15s", b); puts("2"); }',
    "trivial.py": "input()\nprint(2)\n",
    "with_numpy.py": "import numpy\ninput()\nprint(2)\n",
}
BUBBLEWRAP = (
    "bwrap --unshare-all --die-with-parent --ro-bind /usr /usr --ro-bind /lib /lib "
    "--ro-bind-try /lib64 /lib64 --proc /proc --dev /dev --tmpfs /tmp "
    "--ro-bind trivial /trivial /trivial"
).split()


class Used(NamedTuple):
    seconds: float
    # This is the peak of the largest process.
    peak_mib: float


def make_problem(folder: Path, cases: int) -> None:
    """Writes a problem in which every case is the same board, two moves from the goal."""
    (folder / "secret").mkdir(parents=True)
    (folder / "problem.toml").write_text('format = 1\ngoal = "012345678"\nanswer = "steps"\n')
    for number in range(cases):
        (folder / f"secret/{number}.in").write_text("120345678\n")
        (folder / f"secret/{number}.out").write_text("2\n")


def set_up() -> None:
    make_problem(Path("small"), CASES)
    make_problem(Path("large"), 10 * CASES)
    for name, source in PROGRAMS.items():
        Path(name).write_text(source)
    subprocess.run(["gcc", "-O2", "-w", "trivial.c", "-o", "trivial"], check=True)
    subprocess.run(["gcc", "-O2", ROOT / "scripts/bare_loop.c", "-o", "bare_loop"], check=True)


def commands(isolation: str) -> dict[str, list[str]]:
    def judge(problem: str, program: str, *options: str) -> list[str]:
        return [JUDGE, "check", problem, program, "--isolation", isolation, *options]

    def bare(jobs: int, *command: str) -> list[str]:
        return ["./bare_loop", str(jobs), str(CASES), "small/secret/0.in", *command]

    solver = str(ROOT / "cases/luogu-p1379/submissions/accepted/ida_star.c")
    python = ["--python", sys.executable]
    return {
        "C, judge": judge("small", "trivial.c", "-j1"),
        "C, bare loop": bare(1, "./trivial"),
        "C, judge, two jobs": judge("small", "trivial.c", "-j2"),
        "C, bare loop, two jobs": bare(2, "./trivial"),
        "C, judge, 10,000 cases": judge("large", "trivial.c", "-j1"),
        "C, oj test": ["oj", "test", "-c", "./trivial", "-d", "small/secret"],
        "C, bubblewrap": bare(1, *BUBBLEWRAP),
        "Python, judge": judge("small", "trivial.py", "-j1", *python),
        "Python, cold loop": bare(1, sys.executable, "trivial.py"),
        "numpy, judge": judge("small", "with_numpy.py", "-j1", *python),
        "numpy, cold loop": bare(1, sys.executable, "with_numpy.py"),
        "Bundled problem": judge("luogu-p1379", solver),
    }


def run(command: list[str]) -> Used:
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    return Used(time.perf_counter() - started, usage.ru_maxrss / 1024)


def run_rounds(measured: dict[str, list[str]], rounds: int) -> dict[str, list[Used]]:
    """The commands take turns, so that a slow spell falls on both sides of a ratio."""
    runs: dict[str, list[Used]] = {name: [] for name in measured}
    for _ in range(rounds):
        for name, command in measured.items():
            earlier = runs[name]
            if not earlier or earlier[0].seconds < LONG_SECONDS:
                earlier.append(run(command))
    return runs


def report(seconds: dict[str, float], peak_mib: float) -> None:
    for name, value in seconds.items():
        print(f"{name:26}{value:9.3f} s")

    def ratio(slower: str, faster: str) -> float:
        return seconds[slower] / seconds[faster]

    judges_gain = ratio("C, judge", "C, judge, two jobs")
    loops_gain = ratio("C, bare loop", "C, bare loop, two jobs")
    print()
    for measure, value, target in [
        ("C: time against the bare loop", ratio("C, judge", "C, bare loop"), "at most 1.15"),
        ("Python: times faster than cold", ratio("Python, cold loop", "Python, judge"), "10"),
        ("numpy: times faster than cold", ratio("numpy, cold loop", "numpy, judge"), "20"),
        ("C: times faster than oj test", ratio("C, oj test", "C, judge"), "5"),
        ("C: times faster than bubblewrap", ratio("C, bubblewrap", "C, judge"), "3"),
        ("Two jobs: share of the loop's gain", judges_gain / loops_gain, "0.85"),
        ("Cached check, in seconds", seconds["Bundled problem"], "about 0.2"),
        ("10,000 cases: peak MiB", peak_mib, "under 100"),
        ("10,000 cases: time against 1,000", ratio("C, judge, 10,000 cases", "C, judge"), "10"),
    ]:
        print(f"{measure:38}{value:7.2f}   target: {target}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--isolation", default="namespaces")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        # The baselines get one numerical thread too, as the judge's cases do.
        os.environ.update(XDG_CACHE_HOME=f"{folder}/cache", OPENBLAS_NUM_THREADS="1")
        set_up()
        measured = commands(options.isolation)
        # These first runs fill the cache of builds.
        for cached in "C, judge", "Bundled problem":
            run(measured[cached])
        runs = run_rounds(measured, options.rounds)
    seconds = {}
    for name, its_runs in runs.items():
        seconds[name] = statistics.median(used.seconds for used in its_runs)
    peak_mib = max(used.peak_mib for used in runs["C, judge, 10,000 cases"])
    report(seconds, peak_mib)


if __name__ == "__main__":
    main()
