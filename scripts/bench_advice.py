"""Measures how often `--method` is right, and how soon `hunt` finds the counted-blank fault."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import bench_runner

SOLVERS = Path(__file__).resolve().parent / "solvers"
CENTRE, CORNER = "135702684", "012345678"
KINDS = {
    **dict.fromkeys(["manhattan", "misplaced", "conflict", "ida", "large-array"], "informed"),
    **dict.fromkeys(["bfs", "two-way", "dijkstra"], "uninformed"),
    "table": "precomputed",
}
SEARCHES = {
    "search.py": [kind for kind in KINDS if kind != "large-array"],
    "search.cpp": list(KINDS),
    "Search.java": ["manhattan", "misplaced", "ida", "bfs", "dijkstra", "table"],
}
PARTS = ["method", "hunt", "loaded", "sweep"]
TIES = ["heap", "board", "oldest", "newest", "larger-g", "smaller-g"]
# It keeps a core and the memory bus busy, and ends by itself if it is not stopped.
LOAD = "import time\nend = time.time() + 3600\nwhile time.time() < end: b'x' * (32 << 20)"


def judge(command: str, goal: str, program: Path, *more: str) -> tuple[Any, float]:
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


def method(goal: str, busy: int) -> None:
    loads = [subprocess.Popen([sys.executable, "-c", LOAD]) for _ in range(busy)]
    results = []
    try:
        for file, kinds in SEARCHES.items():
            for kind in kinds:
                report, seconds = judge("check", goal, SOLVERS / file, "--method", "--", goal, kind)
                results.append((KINDS[kind], report["search"]["kind"]))
                print(
                    f"  {file} {kind}: {seconds:.1f} s, {report['search']['message']}", flush=True
                )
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
    for file, ties in ("search.py", TIES), ("search.cpp", [*TIES, "higher-board"]):
        for tie in ties:
            program = ["--", goal, "blank", tie]
            report, seconds = judge("hunt", goal, SOLVERS / file, *program)
            found = report["counterexample"]
            result = f"{seconds:.1f} s, depth {found['depth']}" if found else "not found"
            if not found and file == "search.cpp":
                sweep, _ = judge("hunt", goal, SOLVERS / file, "--max-depth=20", *program)
                result += ", MISSED" if sweep["counterexample"] else ", and none to depth 20"
            print(f"{goal}, {file}, ties by {tie}: {result}", flush=True)


def sweep() -> None:
    """The program is a table compiled in, so that it costs what a trivial one does."""
    moves, layer = {CORNER: 0}, [CORNER]
    for board in layer:
        blank = board.index("0")
        for cell in range(9):
            if abs(cell // 3 - blank // 3) + abs(cell % 3 - blank % 3) == 1:
                near = board.translate(str.maketrans(board[cell] + "0", "0" + board[cell]))
                if near not in moves:
                    moves[near] = moves[board] + 1
                    layer.append(near)
    rows = "".join(f'"{board}{moves[board]:2}",' for board in sorted(moves))
    Path("table.c").write_text(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
        f"const char rows[][12] = {{{rows}}};\n"
        "int order(const void *a, const void *b) { return memcmp(a, b, 9); }\n"
        'int main(void) { char b[16]; scanf("%15s", b);\n'
        f"puts((char *)bsearch(b, rows, {len(moves)}, 12, order) + 9); }}\n"
    )
    bench_runner.make_problem(Path("trivial"), 10_000)
    Path("trivial.c").write_text(bench_runner.PROGRAMS["trivial.c"])
    judge("check", CORNER, Path("table.c"))
    for _ in range(2):
        start = time.perf_counter()
        command = [bench_runner.JUDGE, "check", "trivial", "trivial.c"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        baseline = (time.perf_counter() - start) / 10_000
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
                method(goal, 0)
            if "hunt" in chosen:
                hunt(goal)
        if "loaded" in chosen:
            method(CENTRE, len(os.sched_getaffinity(0)))
        if "sweep" in chosen:
            sweep()


if __name__ == "__main__":
    main()
