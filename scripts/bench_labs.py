"""Checks the lab submissions that have no fixed format, and counts those that adapting rescues.

bench_labs.py JUDGE FOLDER...     each FOLDER has a labs.toml, as those in judge/tests/labs do
"""

from __future__ import annotations

import json
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

import tomllib


def check(judge: str, problem: str, folder: Path) -> dict[str, Any]:
    command = [judge, "check", "--format=json", "--lang=en", problem, str(folder)]
    printed = subprocess.run(command, capture_output=True).stdout
    report: dict[str, Any] = json.loads(printed)
    return report


def check_lab(judge: str, folder: Path, name: str, problem: str, kind: str) -> bool:
    """Prints one line for the submission, and says whether it gets full marks."""
    started = time.monotonic()
    report = check(judge, problem, folder / name)
    seconds = time.monotonic() - started
    best = report.get("adapted", report)
    findings = best.get("changes", report["diagnoses"])
    codes = " ".join(finding["code"] for finding in findings)
    verdict: str = best["verdict"]
    print(f"{name:32}{kind:14}{verdict:20}{best['score']!s:8}{seconds:5.1f} s  {codes}", flush=True)
    return verdict == "accepted"


def main(judge: str, folders: list[Path]) -> None:
    everyone: Counter[str] = Counter()
    full_marks: Counter[str] = Counter()
    for folder in folders:
        labs = tomllib.loads((folder / "labs.toml").read_text("utf-8"))
        for name, lab in labs.items():
            kind = lab["search"] + (" window" if lab["window"] else "")
            everyone[kind] += 1
            if check_lab(judge, folder, name, lab["problem"], kind):
                full_marks[kind] += 1
    for kind, count in everyone.items():
        print(f"{kind}: {full_marks[kind]} of {count} get full marks")


if __name__ == "__main__":
    main(sys.argv[1], [Path(name) for name in sys.argv[2:]])
