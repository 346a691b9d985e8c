"""Times marking at `judge serve`, in a class of 30 distinct students and in one of 3,000.

bench_desk.py JUDGE

Both classes are open at once and take turns, so that a busy machine slows them alike.
"""

import contextlib
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench_marking import MANIFEST, MOVE, SIZES
from playwright.sync_api import sync_playwright

MOVES = 25
PATIENCE_MILLISECONDS = 600_000


def grade(judge, folder, size):
    files = {"p/problem.toml": MANIFEST, "p/sample/1.in": "150732684"}
    for number in range(100000, 100000 + size):
        files[f"c/{number}/a.py"] = f"input()\nprint(2 + {number} * 0)\n"
        files[f"c/{number}/report.txt"] = f"The report of {number}."
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    command = [judge, "grade", "p", "c", "--out=results", "--no-adapt", "--no-method"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


@contextlib.contextmanager
def serving(judge, folder):
    command = [judge, "serve", "--port=0", "--no-open", "--lang=en"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as desk:
        try:
            yield desk.stdout.readline().split()[-1]
        finally:
            desk.terminate()


def milliseconds_until(page, selector):
    began = time.perf_counter()
    page.wait_for_function("(selector) => document.querySelector(selector)", arg=selector)
    return (time.perf_counter() - began) * 1000


def measure(pages):
    """Gives the times of each step, for each size."""
    steps = ["open the next student", "then until it is saved", "return the marks"]
    times = {step: {size: [] for size in SIZES} for step in steps}
    for _ in range(MOVES):
        for size, page in pages.items():
            times[steps[0]][size].append(page.evaluate(MOVE))
            times[steps[1]][size].append(milliseconds_until(page, "#student .saved"))
    for size, page in pages.items():
        page.keyboard.press("Escape")
        page.click("#return")
        times[steps[2]][size].append(milliseconds_until(page, "#returning a"))
    return times


def main():
    judge = Path(sys.argv[1]).resolve()
    with contextlib.ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        pages = {}
        for size in SIZES:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            grade(judge, folder, size)
            page = browser.new_page()
            page.set_default_timeout(PATIENCE_MILLISECONDS)
            page.goto(stack.enter_context(serving(judge, folder)))
            page.get_by_text("Start marking").click()
            pages[size] = page
        print(f"{'':24}{SIZES[0]:>10}{SIZES[1]:>10}   ratio")
        for step, times in measure(pages).items():
            small, large = (statistics.median(times[size]) for size in SIZES)
            print(f"{step:24}{small:7.0f} ms{large:7.0f} ms{large / small:8.2f}")


if __name__ == "__main__":
    main()
