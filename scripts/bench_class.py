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
    wall: float
    judge_cpu: float
    children_cpu: float
    judge_mib: float


def measure(download: str, *options: str, judge: str = JUDGE) -> Measure:
    """Reads /proc, which alone tells the judge's own use from that of its children."""
    command = [judge, "grade", "forest-gems", download, "--out", f"{download}.out", "--no-method"]
    start, peak_kib = time.perf_counter(), 0
    quiet = subprocess.DEVNULL
    command += [*options, "--python", sys.executable]
    process = subprocess.Popen(command, stdout=quiet, stderr=quiet)
    while not os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
        for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
            if line.startswith("VmHWM"):
                peak_kib = int(line.split()[1])
        time.sleep(0.02)
    wall = time.perf_counter() - start
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    seconds = [int(ticks) / os.sysconf("SC_CLK_TCK") for ticks in fields[11:15]]
    if process.wait() != 0:
        raise SystemExit(f"{' '.join(command)} failed")
    return Measure(wall, sum(seconds[:2]), sum(seconds[2:]), peak_kib / 1024)


def cpu_of_cases(download: str) -> float:
    students = json.loads(Path(f"{download}.out/results.json").read_bytes())["students"]
    return sum(case["cpu_ms"] or 0 for student in students for case in student["cases"]) / 1000


def fresh_class(name: str, kinds: list[sample_class.Kind], count: int) -> str:
    """With an empty cache of its own."""
    download = f"{name}-{count}.zip"
    os.environ["XDG_CACHE_HOME"] = os.path.abspath(f"{download}.cache")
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
    download = fresh_class(name, kinds, count)
    first, again = measure(download), measure(download)
    print(
        f"{count} {name}: {first.wall:.1f} s, "
        f"{first.wall / (first.children_cpu / CORES):.2f} times its children's CPU a core "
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
            return report_adapting(students)
        report("mixed", sample_class.mixed(), students)
        small = report("quick", sample_class.quick(), students)
        large = report("quick", sample_class.quick(), 10 * students)
        print(f"ten times the class takes {large / small:.1f} times as long, on {CORES} cores")


if __name__ == "__main__":
    main()
