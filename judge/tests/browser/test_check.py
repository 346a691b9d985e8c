"""check.html, used from file:// in Chromium and Firefox. scripts/test-web.sh runs this."""

import io
import json
import os
import re
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from check_page import PAGE, ROOT, CheckPage, chromium, firefox
from searches import ASKS_FOR_ASTAR, ASTAR, COUNTS_THE_BLANK, GREEDY, notebook_of
from selenium.webdriver.common.keys import Keys

JUDGE = (Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug/judge").resolve()
EXAMPLES = sorted(ROOT.glob("cases/*/submissions/*/*.py"))
# Both browsers run the same WebAssembly, so they share the examples. Firefox is the slower.
FOR_FIREFOX = EXAMPLES[::4]
MARKUP = "</script><img src=x onerror=alert(1)>"
STATEMENT = f"""# Two

{MARKUP}

A **bold** and *slanted* [link](javascript:alert(1)), ![picture](p.png) <b>and</b> `code`.

用A*算法，
或IDA*算法。

3. third
   - inner

| Key | Value |
|---|---|
| a | 1 |

    indented
"""
TWO_CASES = {
    "p/problem.toml": 'format = 1\ngoal = "135702684"\nanswer = "steps"\n'
    "[limits]\ncpu_seconds = 5\nmemory_mib = 64\noutput_kib = 64\n",
    "p/statement.md": STATEMENT,
    "p/sample/1.in": "150732684",
    "p/sample/2.in": "135702684",
    "p/secret/deep/07.in": "817345602",
}
# A limit this short is soon passed, but a busy machine may put any result in doubt.
SHORT_OF_TIME = {
    f"short{name[1:]}": text.replace("cpu_seconds = 5", "cpu_seconds = 0.25")
    for name, text in TWO_CASES.items()
}
# The weights overflow in 32 bits, and the answer with them.
NEEDS_64_BITS = f"""import numpy
assert int(numpy.dot(numpy.ones(9, int), 16 ** numpy.arange(9))) == 0x111111111
{ASTAR}"""
DROP_A_FILE = """
const dataTransfer = new DataTransfer();
dataTransfer.items.add(new File(["print(2)"], "dropped.py"));
const drop = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
document.querySelector(".cm-content").dispatchEvent(drop);
"""
FILL_THE_STORAGE = """
for (let size = 1 << 23; size >= 1; size >>= 1) {
  try { localStorage.setItem(`filler ${size}`, "x".repeat(size)); } catch {}
}
"""
TURN_THE_STORAGE_OFF = """
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, {get() { throw new DOMException("off", "SecurityError"); }});
}
"""
WOULD_ASK_BEFORE_LEAVING = """
return !dispatchEvent(new Event("beforeunload", {cancelable: true}));
"""
CONTRAST_OF_A_TICK = """
const style = getComputedStyle(document.querySelector("#strip .cell.A"));
const canvas = document.createElement("canvas").getContext("2d");
const [ink, paper] = [style.color, style.backgroundColor].map((colour) => {
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) => (value / 255) ** 2.2);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
});
return Math.max(ink / paper, paper / ink);
"""
NOTEBOOK = {
    "cells": [{"cell_type": "code", "source": cell} for cell in ("%time pass\n!ls", ASTAR)],
    "nbformat": 4,
}


def judge(*args, cwd=ROOT):
    done = subprocess.run([JUDGE, *args], cwd=cwd, capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stdout + done.stderr
    return done.stdout


def by_the_command(example):
    return json.loads(judge("check", example.parents[2], example, "--format=json", "--lang=en"))


def verdicts(report):
    return [case["verdict"] for case in report["cases"]]


def on_the_first_board(code):
    return f"if input() == '135702684':\n    {code}\nprint(2)"


class InEachBrowser:
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.desk = Path(folder.name)
        for name, text in {**TWO_CASES, **SHORT_OF_TIME, **ASKS_FOR_ASTAR}.items():
            cls.write(name, text)
        for name in "p", "short", "astar":
            judge("export", name, "--to=web", f"--out={name}.html", "--page", PAGE, cwd=cls.desk)
        cls.page = CheckPage(cls.start_browser())
        cls.addClassCleanup(cls.page.browser.quit)

    @classmethod
    def write(cls, name, data):
        (cls.desk / name).parent.mkdir(parents=True, exist_ok=True)
        (cls.desk / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return cls.desk / name

    def forget_the_code(self):
        self.page.browser.execute_script("localStorage.clear()")

    def open_export(self, lang="en"):
        self.page.open("p", lang, self.desk / "p.html")
        return self.page

    def open_the_problem_with_a_short_limit(self):
        self.page.open("short", "en", self.desk / "short.html")
        return self.page

    def open_the_problem_that_asks_for_astar(self, lang="en"):
        self.page.open("astar", lang, self.desk / "astar.html")
        return self.page

    def test_every_bundled_example_gets_the_commands_verdict_and_hints(self):
        def essence(report):
            hints = [(hint["code"], hint["message"]) for hint in report["diagnoses"]]
            same = "verdict", "score", "parts", "adapted", "search"
            return [report.get(key) for key in same], verdicts(report), hints

        self.assertGreater(len(EXAMPLES), 15)
        self.page.open(self.examples[0].parents[2].name)
        for example in self.examples:
            with self.subTest(example.relative_to(ROOT)):
                self.page.choose(example.parents[2].name)
                report = self.page.give(example)
                self.assertTrue(report, self.page.text("#results"))
                self.assertEqual(essence(report), essence(by_the_command(example)))

    def test_the_verdict_comes_first_and_then_the_search_is_named_and_drawn(self):
        page = self.open_the_problem_that_asks_for_astar()
        page.browser.execute_script(
            """new MutationObserver(() => {
                const status = document.querySelector("#status").textContent;
                if (status.startsWith("Watching")) window.meanwhile ??= verdict.textContent;
            }).observe(results, {childList: true, subtree: true})"""
        )
        report = page.press("#check", COUNTS_THE_BLANK)
        self.assertIn("Accepted", page.browser.execute_script("return window.meanwhile"))
        self.assertEqual(report["search"]["heuristic"], "manhattan-with-blank")
        self.assertEqual(page.text("#advice").count("which overestimates"), 1)
        self.assertIn("A* with the Manhattan distance with the blank", page.text("#advice"))

        page.find("#to-search").click()
        page.wait_for(".node.wrongly-taken")
        departure = report["search"]["departure"]
        for role, key in ("wrongly-taken", "took"), ("passed-over", "instead_of"):
            tiles = page.find(f".node.{role}").get_attribute("data-tiles")
            self.assertEqual(tiles.replace(" ", ""), departure[key])
        line = COUNTS_THE_BLANK.splitlines()[departure["line"] - 1]
        self.assertEqual(page.text(".marked"), line)
        page.find(".tree").send_keys(Keys.ARROW_RIGHT)
        self.assertIn(f"Step {departure['step'] + 1} of", page.text(".position"))
        self.assertIn("Your search", page.text(".effort"))

        page.press("#check", "input(); print(2)")
        self.assertFalse(page.find("#watched").is_displayed())

    def test_a_notebooks_search_is_drawn_beside_its_cell(self):
        page = self.open_the_problem_that_asks_for_astar("zh")
        page.give(self.write("greedy.ipynb", notebook_of(GREEDY)))
        self.assertIn("greedy.ipynb 单元格 In[2]", page.text(".wrong-step"))
        self.assertTrue(page.text("#watched .listing").startswith("def fewest_moves"))

    def test_the_search_is_watched_on_a_board_of_the_students_own(self):
        page = self.open_export()
        page.paste(ASTAR)
        page.find("#board").send_keys("817345602")
        page.find("#watch").click()
        page.wait_for('#results[aria-busy="false"] #to-search:not([hidden])')
        self.assertIn("A* with the Manhattan distance", page.text("#notes"))
        page.find(".tree").send_keys(Keys.HOME)
        # The tree is drawn again as it scrolls, so a node that has been found may be gone at once.
        page.wait_for('.node[data-tiles="8 1 7 3 4 5 6 0 2"]')
        page.press("#watch", "input(); def")
        self.assertIn("Compile Error", page.text("#verdict"))

    def test_the_time_limit_ends_its_case_and_the_next_one_runs(self):
        page = self.open_the_problem_with_a_short_limit()
        for code in "while True: pass", "sum(range(10**10))", "import time; time.sleep(60)":
            with self.subTest(code):
                page.press("#check", on_the_first_board(code))
                self.assertIn("Time Limit Exceeded", page.text("#verdict"))
                page.find_all("#strip .cell")[1].click()
                self.assertRegex(page.text("#case .compare"), r"Actual:\s+2")

    def test_a_case_that_only_the_pages_allowance_lets_pass_gets_no_verdict(self):
        page = self.open_the_problem_with_a_short_limit()
        self.assertIsNone(page.press("#try", "import time\ntime.sleep(0.26)\nprint(2)"))
        self.assertEqual(page.text("#verdict"), "No verdict")
        self.assertIn("slower in a browser", page.text("#notes"))

    def test_any_other_limit_ends_its_case_and_the_next_one_runs(self):
        page = self.open_export()
        for code, verdict in [
            ("for _ in range(10**6): print('x' * 99)", "output_limit_exceeded"),
            ("big = [bytearray(1 << 20) for _ in range(300)]", "memory_limit_exceeded"),
            ("bytearray(3 << 29), bytearray(3 << 29), bytearray(3 << 29)", "memory_limit_exceeded"),
            ("f = lambda: f(); f()", "runtime_error"),
            ("import os; os._exit(3)", "runtime_error"),
        ]:
            with self.subTest(code):
                report = page.press("#check", on_the_first_board(code))
                self.assertEqual(verdicts(report)[:2], [verdict, "accepted"])

    def test_nothing_carries_over_between_cases(self):
        code = (
            "import builtins, heapq, os\n"
            "assert not (hasattr(builtins, 'seen') or hasattr(heapq, 'seen'))\n"
            "assert not any(map(os.path.exists, ['seen', '/tmp/seen'])) and 'A' not in os.environ\n"
            "builtins.seen = heapq.seen = os.environ['A'] = 'yes'\n"
            "open('seen', 'w'), open('/tmp/seen', 'w')\n"
        )
        self.assertEqual(self.open_export().press("#check", code + ASTAR)["verdict"], "accepted")

    def test_stop_ends_a_run_and_the_code_survives_a_reload(self):
        page = self.open_export("zh")
        page.paste("while True: pass  # 等")
        page.find("#hunt").click()
        page.find("#stop").click()
        self.assertIn("停止", page.text("#status"))
        page.reload()
        self.assertEqual(page.code(), "while True: pass  # 等")
        page.paste(ASTAR)
        page.find(".cm-content").send_keys(Keys.CONTROL, Keys.ENTER)
        self.assertEqual(page.finish()["verdict"], "accepted")

    def test_a_long_run_is_pointed_out_and_stop_keeps_what_it_has_printed(self):
        page = self.page
        page.open("forest-gems")
        page.paste("import sys\nprint('第一步')\nprint('again', file=sys.stderr)\nwhile True: pass")
        page.find("#check").click()
        page.wait_for_text("#status", "endless loop")
        page.find("#stop").click()
        self.assertRegex(page.text("#prints"), "(?s)第一步.*again")
        self.assertEqual(page.text("#verdict"), "")
        self.assertTrue(page.has_focus("#check"))
        page.paste("print(2)")
        self.assertIn("has changed", page.text("#status"))

    def test_the_verdict_comes_before_the_hints_and_stop_keeps_it(self):
        page = self.open_export()
        page.browser.execute_script(
            """new MutationObserver(() => {
                const status = document.querySelector("#status").textContent;
                if (status.startsWith("Looking for hints")) document.querySelector("#stop").click();
            }).observe(results, {childList: true, subtree: true})"""
        )
        self.assertIsNone(page.press("#check", "print(2)"))
        self.assertIn("Stopped before all the hints", page.text("#status"))
        self.assertRegex(page.text("#verdict"), "Wrong Answer.*1/3 passed")
        self.assertEqual(page.text("#prints") + page.text("#advice"), "")

    def test_the_editor_colours_and_indents_and_a_keyboard_can_leave_it(self):
        page = self.open_export()
        page.paste("# 注释")
        page.find("#download").send_keys(Keys.SHIFT)
        page.type(Keys.TAB)
        self.assertTrue(page.has_focus(".cm-content"))
        page.type(Keys.TAB)
        self.assertTrue(page.has_focus("#check, summary"))

        page.find(".cm-content").click()
        page.type(Keys.ENTER, "if x:", Keys.ENTER, "y = 1")
        self.assertEqual(page.code(), "# 注释\nif x:\n    y = 1")
        for colour, text in ("comment", "# 注释"), ("keyword", "if"), ("number", "1"):
            self.assertEqual(page.text(f"#editor .{colour}"), text)
        page.type("a", holding=Keys.CONTROL)
        page.type(Keys.TAB)
        self.assertEqual(page.code(), "    # 注释\n    if x:\n        y = 1")
        page.type(Keys.TAB, holding=Keys.SHIFT)
        page.type(Keys.ESCAPE, Keys.TAB)
        self.assertTrue(page.has_focus("#check, summary"))
        self.assertEqual(page.code(), "# 注释\nif x:\n    y = 1")

    def test_the_failing_line_is_marked_in_its_own_file(self):
        page = self.open_export()
        page.press("#check", "x = 1\nif x\n    pass")
        self.assertEqual(page.text(".failing"), "if x")
        self.assertIn("SyntaxError", page.find(".failing").get_attribute("data-message"))
        page.find(".to-line").click()
        page.type(Keys.END, ":")
        self.assertEqual(page.code(), "x = 1\nif x:\n    pass")
        self.assertEqual(page.find_all(".failing"), [])

        main = self.write("two/main.py", "import helper\nhelper.f(input())")
        page.give(main, self.write("two/helper.py", "def f(board):\n    return 1 / 0"))
        self.assertTrue(page.has_focus('[data-for="pick-files"]'))
        self.assertEqual(page.text('#files [aria-pressed="true"]'), "helper.py")
        self.assertEqual(page.text(".failing").strip(), "return 1 / 0")
        page.find('#files [aria-pressed="false"]').send_keys(Keys.ENTER)
        self.assertTrue(page.has_focus('#files [aria-pressed="true"]'))
        with zipfile.ZipFile(io.BytesIO(page.download("p.zip"))) as packed:
            self.assertEqual(packed.read("main.py"), main.read_bytes())
            self.assertEqual(sorted(packed.namelist()), ["helper.py", "main.py"])

        cells = [{"cell_type": "code", "source": cell} for cell in ("x = 1", "input()\nx.y")]
        page.give(self.write("crash.ipynb", json.dumps({"cells": cells, "nbformat": 4})))
        self.assertEqual(page.text(".failing"), "x.y")

    def test_a_key_in_an_older_tab_loses_nothing_of_the_newer(self):
        page = self.open_export()
        self.forget_the_code()
        page.paste("first = 1")
        older = page.browser.current_window_handle
        page.browser.switch_to.new_window("tab")
        self.open_export()
        self.assertEqual(page.code(), "first = 1")
        page.paste("newer = 2")
        newer = page.browser.current_window_handle

        page.browser.switch_to.window(older)
        page.wait_for_text("#about-versions", "Another tab")
        page.find(".cm-content").click()
        page.type("0")
        page.browser.switch_to.window(newer)
        page.reload()
        self.assertEqual(page.code(), "newer = 2")
        page.browser.close()
        page.browser.switch_to.window(older)
        self.assertEqual(page.code(), "first = 10")
        page.find("#versions summary").click()
        page.find("#versions button").click()
        self.assertEqual(page.code(), "newer = 2")

    def test_code_that_the_page_of_an_earlier_release_kept_is_still_there(self):
        page = self.open_export()
        self.forget_the_code()
        files = json.dumps([{"name": "main.py", "text": "earlier = 1"}])
        page.browser.execute_script("localStorage.setItem('judge check p', arguments[0])", files)
        page.reload()
        self.assertEqual(page.code(), "earlier = 1")

    def test_typed_code_outlives_whatever_takes_its_place(self):
        page = self.open_export()
        self.forget_the_code()
        page.paste("reset = 1")
        page.find("#restart").click()
        self.assertEqual(page.code(), "")
        self.assertIn("Other versions", page.text("#about-versions"))
        page.paste("picked = 1")
        page.give(self.write("picked.py", ASTAR))
        page.paste("dropped = '丢'")
        page.browser.execute_script(DROP_A_FILE)
        page.wait_for_text("#files", "dropped.py")
        page.reload()
        self.assertEqual(page.code(), "print(2)")

        page.find("#versions summary").click()
        for code in "reset = 1", "picked = 1", "dropped = '丢'":
            page.find("#versions li:last-child button").click()
            self.assertEqual(page.code(), code)
        self.assertEqual(page.download("picked.py").decode(), "dropped = '丢'")

    def test_storage_that_is_full_or_off_is_pointed_out_and_the_tab_keeps_the_code(self):
        for spoil in FILL_THE_STORAGE, TURN_THE_STORAGE_OFF:
            page = self.open_export()
            self.forget_the_code()
            page.find("#restart").click()
            self.assertFalse(page.browser.execute_script(WOULD_ASK_BEFORE_LEAVING))
            page.browser.execute_script(spoil)
            code = "kept = 1  # " + "long " * 20
            page.paste(code)
            self.assertTrue(page.find("#unkept").is_displayed())
            self.assertTrue(page.browser.execute_script(WOULD_ASK_BEFORE_LEAVING))
            page.find("#restart").click()
            page.find("#versions summary").click()
            page.find("#versions button").click()
            self.assertEqual(page.download("main.py").decode(), code)

    def test_one_board_shows_the_programs_prints_as_text(self):
        page = self.open_export()
        page.find("#board").send_keys("１５０ 732 684")
        page.press("#try", f"import sys\nprint({MARKUP!r}, '\\x1b[31m', file=sys.stderr)\nprint(2)")
        self.assertIn(MARKUP, page.text("#case"))
        self.assertIn(MARKUP, page.text("#statement"))
        self.assertIn("Accepted", page.text("#verdict"))
        self.assertEqual(page.find_all("img, #case .lines .bad"), [])

    def test_a_statement_is_markdown_that_neither_links_nor_fetches(self):
        page = self.open_export()
        for selector, text in [
            ("h2", "Two"),
            ("b", "bold"),
            ("i", "slanted"),
            ("code", "code"),
            ("ol[start='3'] ul li", "inner"),
            ("th", "Key"),
            ("td", "a"),
            ("pre.quote", "indented\n"),
        ]:
            self.assertEqual(page.text(f"#statement {selector}"), text)
        statement = page.text("#statement")
        self.assertIn("link (javascript:alert(1)), picture (p.png) <b>and</b>", statement)
        self.assertIn("用A*算法，或IDA*算法。", statement)
        self.assertEqual(page.find_all("#statement :is(a, img, script)"), [])

    def test_a_wrong_answer_is_shown_in_the_cores_styles(self):
        page = self.open_export()
        page.press("#check", "print(7)")
        self.assertEqual(page.text("#verdict .strong.bad"), "Wrong Answer")
        self.assertEqual(page.text("#case .compare .good"), "- 0")
        self.assertEqual(page.text("#case .compare .bad"), "+ 7")

    def test_a_case_has_its_name_without_secret_and_the_page_fits_a_small_screen(self):
        page = self.open_export()
        page.press("#check", "print(0 if input() == '135702684' else 2)")
        self.assertIn("Case deep/07: Wrong Answer", page.text("#case h2"))
        self.assertNotIn("secret", page.find("#results").text)
        self.assertGreater(page.browser.execute_script(CONTRAST_OF_A_TICK), 4.5)
        self.assertGreaterEqual(page.find("#strip .cell").size["width"], 24)
        root = page.find("html")
        self.assertEqual(root.get_property("scrollWidth"), root.get_property("clientWidth"))

    def test_a_sample_is_shown_once_and_a_statements_code_does_not_wrap(self):
        self.assertIn("150732684", self.open_export().text("#statement .lines"))
        self.page.open("forest-gems")
        self.assertEqual(self.page.text("#statement").count("150732684"), 1)
        code = self.page.find_all("#statement pre.quote")[-1]
        self.assertGreater(code.get_property("scrollWidth"), code.get_property("clientWidth"))

    def test_what_is_no_program_is_told_what_the_page_takes(self):
        page = self.open_export()
        page.paste("mine = 1")
        self.assertIsNone(page.give(self.write("report.pdf", b"%PDF-1.4\n\0")))
        self.assertIn("a .py file or a notebook", page.text("#notes"))
        self.assertNotIn(".c", page.text("#notes"))
        self.assertEqual(page.code(), "mine = 1")

    def test_a_hunt_finds_a_board_and_a_path_is_replayed(self):
        self.page.open("educoder-8puzzle")
        self.page.press("#hunt", "class Solution:\n    def salvePuzzle(self, a, b): return 'lr'")
        self.assertRegex(self.page.text("#case"), "(?s)Your path.*Play.*off the board")
        self.page.open("forest-gems")
        wrong = ROOT / "cases/forest-gems/submissions/wrong_answer/counts_the_blank.py"
        self.page.press("#hunt", wrong.read_text())
        self.assertIn("Wrong Answer", self.page.text("#verdict"))
        self.assertIn("count the blank", self.page.text("#notes"))

    def test_a_zip_a_notebook_and_gbk_are_opened(self):
        with zipfile.ZipFile(self.desk / "作业 1.zip", "w") as packed:
            packed.writestr("作业/main.py", "import search")
            packed.writestr("作业/search.py", ASTAR)
            packed.writestr("__MACOSX/._main.py", b"\0\5")
        gbk = f"# coding:utf-8\n# 八数码问题的启发式搜索\n{ASTAR}".replace("\n", "\r\n").encode(
            "gbk"
        )
        page = self.open_export()
        files = self.write("lab.ipynb", json.dumps(NOTEBOOK)), self.write("gbk.py", gbk)
        for file in [self.desk / "作业 1.zip", *files]:
            with self.subTest(file.name):
                self.assertEqual(page.give(file)["verdict"], "accepted")
        self.assertIn("八数码", page.code())

    def test_a_right_search_in_another_form_is_told_what_to_change(self):
        page = self.open_export()
        report = page.press("#check", ASTAR.replace("print(", "print('steps:', "))
        self.assertEqual(report["verdict"], "wrong_answer")
        self.assertEqual(report["adapted"]["verdict"], "accepted")
        self.assertRegex(page.text("#advice"), "(?s)The search is right.*remove prompts")

    def test_a_program_with_a_menu_is_typed_at(self):
        menu = "while input('1. Solve\\n2. Exit\\nChoice: ') != '1':\n    pass\n"
        report = self.open_export().press("#check", f"{menu}{ASTAR}\ninput('Again? ')")
        self.assertEqual(report["adapted"]["verdict"], "accepted")

    def test_what_a_browser_cannot_run_gets_no_verdict_and_is_sent_to_the_command(self):
        page = self.open_export()
        page.find("#restart").click()
        for code, cause in [
            ("#include <cstdio>\nint main() {}", "judge check p main.cpp"),
            ("import pandas", "imports pandas"),
            ("try: __import__('scipy')\nexcept ImportError: print('install it')", "imports scipy"),
            ("import threading\nthreading.Thread(target=print).start()", "a thread"),
            ("import multiprocessing\nmultiprocessing.Pool(2)", "imports multiprocessing"),
            ("import os\ntry: os.fork()\nexcept Exception: print(-1)", "a process"),
            ("import resource\nresource.setrlimit(3, (-1, -1))", "setrlimit"),
            ("import os\nprint(2)\nos._exit(0)", "os._exit"),
            (
                "import functools, sys\nsys.setrecursionlimit(10**6)\n"
                "f = functools.cache(lambda n: n and f(n - 1))\nf(10**5)",
                "recursion",
            ),
            ("len(range(2**40))", "32 bits"),
            ("print(2 if hash(2**40) == 2**40 else -1)", "32 bits"),
            (NEEDS_64_BITS, "32 bits"),
            (f"big = bytearray(30 << 20)\n{ASTAR}", "half of the memory"),
        ]:
            with self.subTest(code):
                self.assertIsNone(page.press("#check", code))
                self.assertEqual(page.text("#verdict"), "No verdict")
                self.assertIn(cause, page.text("#notes"))
                self.assertIn("judge check p main.", page.text("#notes"))
                self.assertEqual(page.find_all("#strip :is(.W, .R, .T, .M), #groups td"), [])

    def test_a_doubt_that_cannot_change_the_verdict_withholds_only_the_score(self):
        page = self.open_export()
        code = "board = input()\nif board == '135702684': print(7)\nelse: bytearray(30 << 20)"
        self.assertIsNone(page.press("#check", code))
        self.assertRegex(page.text("#verdict"), "Wrong Answer.*no score")
        self.assertEqual(page.text("#strip"), "W??")

    def test_what_fails_on_any_machine_keeps_its_verdict(self):
        page = self.open_export()
        for code in [
            "try: import Queue\nexcept ImportError: print(7)",
            "import os\nos.system('pause')\nprint(7)",
            "class Board:\n    def __hash__(self):\n        return hash(1)\nprint(7)",
        ]:
            with self.subTest(code):
                page.press("#try", code)
                self.assertIn("Wrong Answer", page.text("#verdict"))

    def test_an_export_holds_licences_and_no_secret(self):
        text = (self.desk / "p.html").read_text("utf-8")
        problems = re.search('id="problems">(.*?)</script>', text)[1]
        self.assertEqual(list(json.loads(problems)), ["p"])
        self.assertNotIn("817345602", problems)
        for holder in "Mozilla Public License", "Python Software Foundation", "NumPy Developers":
            self.assertIn(holder, text)
        self.assertRegex(text, "(?s)== Prism ==.*pulldown-cmark")
        for library in "@codemirror/view", "@lezer/python", "fflate":
            self.assertIn(f"This script includes {library}, under this licence", text)


class InChromium(InEachBrowser, unittest.TestCase):
    start_browser = staticmethod(chromium)
    examples = [example for example in EXAMPLES if example not in FOR_FIREFOX]

    def test_chinese_is_composed_in_the_editor(self):
        """Only Chromium can be driven as an input method drives it."""
        page = self.open_export("zh")
        page.paste("# ")
        page.find(".cm-content").click()
        for spelling in "b", "ba shu", "ba shu ma":
            end = len(spelling)
            composition = {"text": spelling, "selectionStart": end, "selectionEnd": end}
            page.browser.execute_cdp_cmd("Input.imeSetComposition", composition)
        page.browser.execute_cdp_cmd("Input.insertText", {"text": "八数码"})
        page.reload()
        self.assertEqual(page.code(), "# 八数码")


class InFirefox(InEachBrowser, unittest.TestCase):
    start_browser = staticmethod(firefox)
    examples = FOR_FIREFOX


if __name__ == "__main__":
    unittest.main()
