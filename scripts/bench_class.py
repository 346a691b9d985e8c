"""Measures `judge grade` on generated classes, beside the CPU that their programs take."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import sample_class

JUDGE = str(Path(__file__).resolve().parent.parent / "target/release/judge")
CORES = len(os.sched_getaffinity(0))


class Measure(NamedTuple):
    """What one `judge grade` has used. The times are in seconds."""

    wall: float
    judge_cpu: float
    children_cpu: float
    judge_mib: float


def measure(download: str, *options: str, judge: str = JUDGE) -> Measure:
    """Grades a class. It reads /proc, which alone tells the judge's own use from its children's."""
    command = [judge, "grade", "forest-gems", download, "--out", f"{download}.out", "--no-method"]
    command += [*options, "--python", sys.executable]
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak_kib = 0
    while not has_ended(process.pid):
        peak_kib = max(peak_kib, peak_kib_of(process.pid))
        time.sleep(0.02)
    wall = time.perf_counter() - start
    judge_cpu, children_cpu = cpu_seconds_of(process.pid)
    if process.wait() != 0:
        raise SystemExit(f"{' '.join(command)} failed")
    return Measure(wall, judge_cpu, children_cpu, peak_kib / 1024)


def has_ended(pid: int) -> bool:
    """It does not reap the process, so that its entries in /proc can still be read."""
    return os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None


def peak_kib_of(pid: int) -> int:
    """Gives 0 for a process that has ended."""
    for line in Path(f"/proc/{pid}/status").read_text().splitlines():
        if line.startswith("VmHWM"):
            return int(line.split()[1])
    return 0


def cpu_seconds_of(pid: int) -> tuple[float, float]:
    """Gives the CPU time of the process itself, and that of the children that it has waited for."""
    after_the_name = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2]
    user, system, childrens_user, childrens_system = map(int, after_the_name.split()[11:15])
    ticks_a_second = os.sysconf("SC_CLK_TCK")
    return (user + system) / ticks_a_second, (childrens_user + childrens_system) / ticks_a_second


def cpu_of_cases(download: str) -> float:
    results = json.loads(Path(f"{download}.out/results.json").read_bytes())
    milliseconds = 0.0
    for student in results["students"]:
        for case in student["cases"]:
            milliseconds += case["cpu_ms"] or 0
    return milliseconds / 1000


def use_cache_of(download: str) -> None:
    os.environ["XDG_CACHE_HOME"] = os.path.abspath(f"{download}.cache")


def fresh_class(name: str, kinds: list[sample_class.Kind], count: int) -> str:
    """Writes a download, and gives its name. The judge then has an empty cache for it."""
    download = f"{name}-{count}.zip"
    use_cache_of(download)
    sample_class.write_class(kinds, count, Path(download))
    return download


def report_adapting(count: int) -> None:
    for name, kinds in [("mixed", sample_class.mixed()), ("quick", sample_class.quick())]:
        strict = measure(fresh_class(f"{name}-strict", kinds, count), "--no-adapt").wall
        adapted = measure(fresh_class(f"{name}-adapted", kinds, count)).wall
        print(
            f"{count} {name}: {adapted:.1f} s with adapting, "
            f"{adapted / strict:.2f} times the {strict:.1f} s without",
            flush=True,
        )


def report(name: str, kinds: list[sample_class.Kind], count: int) -> float:
    """Grades a class twice, and gives the seconds that the first time took."""
    download = fresh_class(name, kinds, count)
    first = measure(download)
    again = measure(download)
    cpu_a_core = first.children_cpu / CORES
    print(
        f"{count} {name}: {first.wall:.1f} s, "
        f"{first.wall / cpu_a_core:.2f} times its children's CPU a core "
        f"({first.children_cpu:.0f} s, of which cases {cpu_of_cases(download):.0f} s); "
        f"the judge {first.judge_cpu:.1f} s and {first.judge_mib:.0f} MiB; "
        f"unchanged rerun {again.wall:.2f} s",
        flush=True,
    )
    return first.wall


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300, help="the large class has ten times")
    parser.add_argument("--adapting", action="store_true", help="measure only what adapting adds")
    options = parser.parse_args()
    students = options.students
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        if options.adapting:
            report_adapting(students)
            return
        report("mixed", sample_class.mixed(), students)
        small = report("quick", sample_class.quick(), students)
        large = report("quick", sample_class.quick(), 10 * students)
        print(f"ten times the class takes {large / small:.1f} times as long, on {CORES} cores")


if __name__ == "__main__":
    main()
