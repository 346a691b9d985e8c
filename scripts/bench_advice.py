"""Measures how often timing is right, and how soon `hunt` finds the counted-blank fault."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import deque
from pathlib import Path
from typing import Any

import bench_runner

SOLVERS = Path(__file__).resolve().parent / "solvers"
# The two goals are named for where their blank is.
CENTRE = "135702684"
CORNER = "012345678"
# This is what timing should say of each kind of search.
KINDS = {
    "manhattan": "informed",
    "misplaced": "informed",
    "conflict": "informed",
    "ida": "informed",
    "large-array": "informed",
    "bfs": "uninformed",
    "two-way": "uninformed",
    "dijkstra": "uninformed",
    "table": "precomputed",
}
PARTS = ["method", "hunt", "loaded", "sweep"]
TIES = ["heap", "board", "oldest", "newest", "larger-g", "smaller-g"]
TRIVIAL_CASES = 10_000
# This program keeps a core and the memory bus busy. It ends by itself if it is not stopped.
LOAD = "import time\nend = time.time() + 3600\nwhile time.time() < end: b'x' * (32 << 20)"


def judge(command: str, goal: str, program: Path, *more: str) -> tuple[Any, float]:
    """Runs the judge on a problem that has `goal`. Gives its report, and the seconds it took."""
    problem = Path(goal)
    (problem / "sample").mkdir(parents=True, exist_ok=True)
    (problem / "sample/1.in").write_text(goal)
    (problem / "problem.toml").write_text(
        f'format = 1\ngoal = "{goal}"\nanswer = "steps"\n[limits]\ncpu_seconds = 10\n'
    )
    options = ["--format=json", "--python", sys.executable]
    start = time.perf_counter()
    words = [bench_runner.JUDGE, command, goal, str(program), *options, *more]
    output = subprocess.run(words, capture_output=True, check=False).stdout
    return json.loads(output), time.perf_counter() - start


def examine_searches(goal: str) -> list[tuple[str, str]]:
    """Gives, for each search, what it truly is and what the judge says that it is."""
    # Only a program without its source is timed.
    executable = Path("search").resolve()
    subprocess.run(["g++", "-O2", "-o", executable, SOLVERS / "search.cpp"], check=True)
    results = []
    for kind, truth in KINDS.items():
        report, seconds = judge("check", goal, executable, "--method", "--", goal, kind)
        search = report["search"]
        results.append((truth, search["kind"]))
        print(f"  {kind}: {seconds:.1f} s, {search['message']}", flush=True)
    return results


def method(goal: str, busy: int) -> None:
    """Measures timing while `busy` other processes load the machine."""
    loads = [subprocess.Popen([sys.executable, "-c", LOAD]) for _ in range(busy)]
    try:
        results = examine_searches(goal)
    finally:
        for load in loads:
            load.kill()
            load.wait()
    decided = [(truth, said) for truth, said in results if said != "unknown"]
    wrong = [truth for truth, said in decided if said != truth]
    print(
        f"{goal}, {busy} busy processes: {len(decided)} of {len(results)} decided, {len(wrong)} "
        f"wrongly, {wrong.count('informed')} heuristic searches called blind"
    )


def hunt(goal: str) -> None:
    ties_by_file = {"search.py": TIES, "search.cpp": [*TIES, "higher-board"]}
    for file, ties in ties_by_file.items():
        for tie in ties:
            print(f"{goal}, {file}, ties by {tie}: {hunt_one(goal, file, tie)}", flush=True)


def hunt_one(goal: str, file: str, tie: str) -> str:
    """Hunts for the fault of one search that counts the blank, and says how that went."""
    arguments = ["--", goal, "blank", tie]
    report, seconds = judge("hunt", goal, SOLVERS / file, *arguments)
    found = report["counterexample"]
    if found:
        return f"{seconds:.1f} s, depth {found['depth']}"
    # Only the C++ program is quick enough to try every board up to a depth.
    if file != "search.cpp":
        return "not found"
    swept, _ = judge("hunt", goal, SOLVERS / file, "--max-depth=20", *arguments)
    if swept["counterexample"]:
        return "not found, MISSED"
    return "not found, and none to depth 20"


def neighbours(board: str) -> list[str]:
    blank = board.index("0")
    found = []
    for cell, tile in enumerate(board):
        if abs(cell // 3 - blank // 3) + abs(cell % 3 - blank % 3) == 1:
            swap = str.maketrans(tile + "0", "0" + tile)
            found.append(board.translate(swap))
    return found


def distances(goal: str) -> dict[str, int]:
    moves = {goal: 0}
    queue = deque([goal])
    while queue:
        board = queue.popleft()
        for near in neighbours(board):
            if near not in moves:
                moves[near] = moves[board] + 1
                queue.append(near)
    return moves


def table_program(goal: str) -> str:
    """Gives a C program with every answer compiled in, so that it costs what a trivial one does."""
    moves = distances(goal)
    rows = "".join(f'"{board}{moves[board]:2}",' for board in sorted(moves))
    return (
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
        f"const char rows[][12] = {{{rows}}};\n"
        "int order(const void *a, const void *b) { return memcmp(a, b, 9); }\n"
        'int main(void) { char b[16]; scanf("%15s", b);\n'
        f"puts((char *)bsearch(b, rows, {len(moves)}, 12, order) + 9); }}\n"
    )


def seconds_for_a_trivial_case() -> float:
    command = [bench_runner.JUDGE, "check", "trivial", "trivial.c"]
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return (time.perf_counter() - start) / TRIVIAL_CASES


def sweep() -> None:
    """Measures `hunt --all` for each board, beside `check` for each case."""
    Path("table.c").write_text(table_program(CORNER))
    bench_runner.make_problem(Path("trivial"), TRIVIAL_CASES)
    Path("trivial.c").write_text(bench_runner.PROGRAMS["trivial.c"])
    # These two runs only put the programs into the cache of builds.
    judge("check", CORNER, Path("table.c"))
    seconds_for_a_trivial_case()

    baseline = seconds_for_a_trivial_case()
    report, seconds = judge("hunt", CORNER, Path("table.c"), "--all")
    each = seconds / report["boards_tried"]
    print(
        f"--all: {seconds:.0f} s, exhaustive: {report['exhaustive']}; {each * 1e3:.2f} ms a board, "
        f"{each / baseline:.2f} times a trivial case of check"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    chosen = parser.parse_args().only or PARTS
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for goal in CENTRE, CORNER:
            if "method" in chosen:
                method(goal, busy=0)
            if "hunt" in chosen:
                hunt(goal)
        if "loaded" in chosen:
            method(CENTRE, busy=len(os.sched_getaffinity(0)))
        if "sweep" in chosen:
            sweep()


if __name__ == "__main__":
    main()
