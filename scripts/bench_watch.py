"""Counts the programs whose search is named exactly, and those that are named wrongly.

bench_watch.py JUDGE FOLDER [NAME...]     FOLDER has a searches.toml, as in judge/tests/searches
"""

from __future__ import annotations

import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import tomllib

# For each fault of a label, this is what `search.faults` calls it. The name shows the others.
FAULT_CODES = {
    "stale-open": "stale-open-node",
    "early-goal-test": "early-goal-test",
    "missing-move": "missing-move",
    "other-goal": "other-goal",
    "repeats": "repeats",
    "unused-h": "unused-heuristic",
}
OVERESTIMATING_FAULTS = {"counts-the-blank", "weight", "overestimates"}


def watch(judge: str, folder: Path, label: dict[str, Any]) -> dict[str, Any]:
    samples = f"{label['part']}/sample" if "part" in label else "sample"
    command = [judge, "check", "--format=json", "--lang=en", "--method", "--only", samples]
    printed = subprocess.run([*command, label["problem"], str(folder)], capture_output=True).stdout
    report: dict[str, Any] = json.loads(printed)
    return report


def outcome(label: dict[str, Any], report: dict[str, Any]) -> str:
    """It is `partly` if the name is right, and the fault was not seen."""
    search = report.get("search") or {}
    if search.get("kind", "unknown") == "unknown":
        return "untold"
    name = (search["algorithm"] or "none", search["heuristic"], search["weight"] or 1)
    if name != (label["algorithm"], label.get("heuristic"), label.get("weight", 1)):
        return "wrong"
    fault = label.get("fault")
    codes = [*search["faults"], *(hint["code"] for hint in report["diagnoses"])]
    if fault is None and (search["faults"] or "inadmissible-heuristic" in codes):
        return "wrong"
    if fault in FAULT_CODES and FAULT_CODES[fault] not in codes:
        return "partly"
    if fault in OVERESTIMATING_FAULTS and "inadmissible-heuristic" not in codes:
        return "partly"
    return "exact"


def main(judge: str, folder: Path, names: list[str]) -> None:
    labels = tomllib.loads((folder / "searches.toml").read_text("utf-8"))
    names = names or list(labels)
    outcomes: Counter[str] = Counter()
    with ThreadPoolExecutor(2) as pool:
        reports = pool.map(lambda name: watch(judge, folder / name, labels[name]), names)
        for name, report in zip(names, reports):
            found = outcome(labels[name], report)
            outcomes[found] += 1
            search = report.get("search") or {}
            keys = ["algorithm", "heuristic", "weight", "faults", "doubt"]
            said = " ".join(str(search[key]) for key in keys if search.get(key))
            print(f"{name:40}{found:8}{said}", flush=True)
    print(", ".join(f"{found}: {count}" for found, count in sorted(outcomes.items())))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3:])
