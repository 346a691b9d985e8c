"""check.html, used from file:// in Chromium and Firefox. scripts/test-web.sh runs this."""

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
    "[limits]\ncpu_seconds = 0.25\nmemory_mib = 64\noutput_kib = 64\n",
    "p/statement.md": STATEMENT,
    "p/sample/1.in": "150732684",
    "p/sample/2.in": "135702684",
    "p/secret/1.in": "817345602",
}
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
        for name, text in {**TWO_CASES, **ASKS_FOR_ASTAR}.items():
            cls.write(name, text)
        for name in "p", "astar":
            judge("export", name, "--to=web", f"--out={name}.html", "--page", PAGE, cwd=cls.desk)
        cls.page = CheckPage(cls.start_browser())
        cls.addClassCleanup(cls.page.browser.quit)

    @classmethod
    def write(cls, name, data):
        (cls.desk / name).parent.mkdir(parents=True, exist_ok=True)
        (cls.desk / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return cls.desk / name

    def open_export(self, lang="en"):
        self.page.open("p", lang, self.desk / "p.html")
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
        for example in self.examples:
            with self.subTest(example.relative_to(ROOT)):
                self.page.open(example.parents[2].name)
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
        self.assertEqual(page.text("#notes").count("which overestimates"), 1)
        self.assertIn("A* with the Manhattan distance with the blank", page.text("#notes"))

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

    def test_a_limit_ends_its_case_and_the_next_one_runs(self):
        page = self.open_export()
        for code, verdict in [
            ("while True: pass", "time_limit_exceeded"),
            ("sum(range(10**10))", "time_limit_exceeded"),
            ("import time; time.sleep(60)", "time_limit_exceeded"),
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
        page.browser.refresh()
        page.wait_for("#statement .lines")
        self.assertEqual(page.find("#code").get_property("value"), "while True: pass  # 等")
        page.paste(ASTAR)
        page.find("#code").send_keys(Keys.CONTROL, Keys.ENTER)
        self.assertEqual(page.finish()["verdict"], "accepted")

    def test_a_long_run_changed_code_and_edits_that_would_be_lost_are_pointed_out(self):
        page = self.page
        page.open("forest-gems")
        page.paste("import time\nend = time.time() + 5\nwhile time.time() < end: pass")
        page.find("#try").click()
        page.wait_for_text("#status", "endless loop")
        page.finish()
        page.paste("print(2)")
        self.assertIn("has changed", page.text("#status"))
        page.give(self.write("other.py", "print(1 / 0)"))
        self.assertTrue(page.browser.execute_script("return window.wasAsked"))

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
        self.assertIn("八数码", page.find("#code").get_property("value"))

    def test_a_right_search_in_another_form_is_told_what_to_change(self):
        page = self.open_export()
        report = page.press("#check", ASTAR.replace("print(", "print('steps:', "))
        self.assertEqual(report["verdict"], "wrong_answer")
        self.assertEqual(report["adapted"]["verdict"], "accepted")
        self.assertRegex(page.text("#notes"), "(?s)The search is right.*remove prompts")

    def test_a_program_with_a_menu_is_typed_at(self):
        menu = "while input('1. Solve\\n2. Exit\\nChoice: ') != '1':\n    pass\n"
        report = self.open_export().press("#check", f"{menu}{ASTAR}\ninput('Again? ')")
        self.assertEqual(report["adapted"]["verdict"], "accepted")

    def test_what_a_browser_cannot_run_gets_no_verdict_and_is_sent_to_the_command(self):
        page = self.open_export()
        for code, cause in [
            ("#include <cstdio>\nint main() {}", "this is C++"),
            ("import pandas", "imports pandas"),
            ("import threading\nthreading.Thread(target=print).start()", "a thread"),
            (
                "import functools, sys\nsys.setrecursionlimit(10**6)\n"
                "f = functools.cache(lambda n: n and f(n - 1))\nf(10**5)",
                "recursion",
            ),
        ]:
            with self.subTest(code):
                self.assertIsNone(page.press("#check", code))
                self.assertIn(cause, page.text("#notes"))
                self.assertIn("judge check", page.text("#notes"))

    def test_an_export_holds_licences_and_no_secret(self):
        text = (self.desk / "p.html").read_text("utf-8")
        problems = re.search('id="problems">(.*?)</script>', text)[1]
        self.assertEqual(list(json.loads(problems)), ["p"])
        self.assertNotIn("817345602", problems)
        for holder in "Mozilla Public License", "Python Software Foundation", "NumPy Developers":
            self.assertIn(holder, text)
        self.assertRegex(text, "(?s)== Prism ==.*pulldown-cmark")


class InChromium(InEachBrowser, unittest.TestCase):
    start_browser = staticmethod(chromium)
    examples = [example for example in EXAMPLES if example not in FOR_FIREFOX]


class InFirefox(InEachBrowser, unittest.TestCase):
    start_browser = staticmethod(firefox)
    examples = FOR_FIREFOX


if __name__ == "__main__":
    unittest.main()
