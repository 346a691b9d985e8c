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
    report: dict[str, Any] = json.loads(subprocess.run(command, capture_output=True).stdout)
    return report


def main(judge: str, folders: list[Path]) -> None:
    everyone: Counter[str] = Counter()
    full_marks: Counter[str] = Counter()
    for folder in folders:
        for name, lab in tomllib.loads((folder / "labs.toml").read_text("utf-8")).items():
            started = time.monotonic()
            report = check(judge, lab["problem"], folder / name)
            best = report.get("adapted", report)
            kind = "window" if lab["window"] else lab["search"]
            everyone[kind] += 1
            full_marks[kind] += best["verdict"] == "accepted"
            codes = [each["code"] for each in best.get("changes", report["diagnoses"])]
            print(
                f"{name:32}{kind:8}{best['verdict']:20}{best['score']!s:8}"
                f"{time.monotonic() - started:5.1f} s  {' '.join(codes)}",
                flush=True,
            )
    for kind, count in everyone.items():
        print(f"{kind}: {full_marks[kind]} of {count} get full marks")


if __name__ == "__main__":
    main(sys.argv[1], [Path(name) for name in sys.argv[2:]])
