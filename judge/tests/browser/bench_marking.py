"""Times opening the next student in report.html, in a class of 30 and in one of 3,000.

bench_marking.py

It grades a few programs, and multiplies them into distinct students in the page's data. Both
classes are open at once and take turns, so that a busy machine slows them alike.
"""

import copy
import json
import re
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

from class_page import JUDGE
from playwright.sync_api import sync_playwright
from searches import ASTAR, GREEDY

SIZES = 30, 3000
ROUNDS = 3
MOVES = 9
MANIFEST = """format = 1
goal = "135702684"
answer = "steps"
[marking.items]
report = 30
[marking.rubric.no-table]
text = "The report has no table of results"
item = "report"
points = 5
"""
DATA = re.compile(r'<script type="application/json" id="([^"]+)">(.*?)</script>\n')

# Each has an address, whether two thirds are marked first, and whether names are hidden.
SITUATIONS = {
    "everyone": ("", False, False),
    "filtered and searched": ("filter=to-mark&q=python", False, False),
    "sorted": ("sort=-name", False, False),
    "two thirds marked": ("filter=to-mark&sort=-name", True, False),
    "the same, names hidden": ("filter=to-mark&sort=-name", True, True),
}

# Each entry is stored as the page has just stored the first student's.
MARK_AS_THE_FIRST = """(ids) => {
  const key = Object.keys(localStorage).find((key) => key.endsWith(`\\n${ids[0]}`));
  const row = localStorage.getItem(key);
  for (const id of ids) localStorage.setItem(key.slice(0, -ids[0].length) + id, row);
}"""

# This ticks a line and presses Enter, and gives the time until the next student is laid out.
MOVE = """async () => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const press = (key) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const before = location.hash;
  const began = performance.now();
  press("1");
  press("Enter");
  const isOpen = document.querySelector("#student").offsetHeight > 0;
  const time = performance.now() - began;
  if (!isOpen || location.hash === before) throw new Error("No other student was opened.");
  return time;
}"""


def graded_page(folder):
    files = {"p/problem.toml": MANIFEST, "p/sample/1.in": "150732684"}
    files |= {f"p/secret/{number}.in": "035172684" for number in range(30)}
    files |= {"c/1.py": ASTAR, "c/2.py": GREEDY, "c/3.py": "input(); print(3)"}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    command = [JUDGE, "grade", "p", "c", "--out=out", "--lang=en", "--no-adapt", "--no-similarity"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return (folder / "out/report.html").read_text("utf-8")


def id_of(index):
    return str(100000 + index)


def multiplied(page, size):
    """Gives the page with this many students, each of whom has an id, a name and a source."""
    data = {name: json.loads(text) for name, text in DATA.findall(page)}
    models = data["class"]["students"]
    students = []
    blocks = {"class": {**data["class"], "students": students}, "similar-work": None}
    for index in range(size):
        model = index % len(models)
        who = {"id": id_of(index), "name": f"Name {index * 7919 % 10007}"}
        students.append({**models[model], **who, "sheet": who})
        details = copy.deepcopy(data[f"student-{model}"])
        details["sources"][0]["text"] += f"\n# {index}"
        blocks[f"student-{index}"] = details

    scripts = []
    for name, block in blocks.items():
        text = json.dumps(block).replace("<", r"\u003c")
        scripts.append(f'<script type="application/json" id="{name}">{text}</script>\n')
    head, *_, tail = DATA.split(page)
    return head + "".join(scripts) + tail


def prepare(page, file, size, situation):
    """Starts afresh, and opens the first student of the table."""
    address, is_marked, is_anonymous = situation
    page.goto(f"{file.as_uri()}#student={id_of(0)}")
    page.evaluate("localStorage.clear()")
    page.reload()
    if is_marked:
        page.keyboard.press("1")
        page.evaluate(MARK_AS_THE_FIRST, [id_of(index) for index in range(size * 2 // 3)])
    if is_anonymous:
        page.get_by_role("switch").click()
    page.goto(f"{file.as_uri()}#{address}")
    page.reload()
    if is_marked:
        assert page.locator(".save").inner_text() == f"Save marks ({size * 2 // 3})"
    page.locator("#grid a").first.click()


def measure(browser, files, situation):
    """Gives the median time of a move, in milliseconds, for each size."""
    pages = {size: browser.new_page() for size in SIZES}
    times = {size: [] for size in SIZES}
    for _ in range(ROUNDS):
        for size, page in pages.items():
            prepare(page, files[size], size, situation)
        for _ in range(MOVES):
            for size, page in pages.items():
                times[size].append(page.evaluate(MOVE))
    for page in pages.values():
        page.close()
    return [statistics.median(times[size]) for size in SIZES]


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        page = graded_page(folder)
        files = {size: folder / f"{size}.html" for size in SIZES}
        for size, file in files.items():
            file.write_text(multiplied(page, size), "utf-8")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print(f"{'':24}{SIZES[0]:>10}{SIZES[1]:>10}   ratio")
        for title, situation in SITUATIONS.items():
            small, large = measure(browser, files, situation)
            print(f"{title:24}{small:7.1f} ms{large:7.1f} ms{large / small:8.2f}", flush=True)


if __name__ == "__main__":
    main()
