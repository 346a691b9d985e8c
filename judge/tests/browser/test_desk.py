"""Whole jobs at `judge serve`, in Chromium and Firefox. scripts/test-web.sh runs this."""

import csv
import io
import json
import os
import subprocess
import tempfile
import unittest
import urllib.request
import zipfile
from pathlib import Path

from check_page import ROOT, chromium, firefox
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

JUDGE = (Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug/judge").resolve()
PATIENCE_SECONDS = 120
RULES = """
[marking.items]
report = 30

[marking.rubric.no-table]
text = "No table of results"
item = "report"
points = 5
"""
PROBLEM = {
    "lab/problem.toml": 'format = 1\ngoal = "012345678"\nanswer = "steps"\n' + RULES,
    "lab/sample/1.in": "120345678",
    "lab/secret/1.in": "102345678",
}
RIGHT = "print(input().index('0'))\n"
HALF_RIGHT = "input()\nprint(2)\n"
DROP = """
const transfer = new DataTransfer();
transfer.items.add(new File([arguments[1]], arguments[0]));
dispatchEvent(new DragEvent("drop", { dataTransfer: transfer, cancelable: true }));
"""


class InEachBrowser:
    @classmethod
    def setUpClass(cls):
        cls.browser = cls.start_browser()
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.set_window_size(1024, 768)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.addCleanup(self.browser.get, "about:blank")
        for name, text in PROBLEM.items():
            self.write(name, text)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    def serve(self, *options):
        command = [JUDGE, "serve", "--no-open", *(options or ["--port=0", "--lang=en"])]
        self.judge = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        self.addCleanup(self.kill, self.judge)
        self.address = self.judge.stdout.readline().split()[-1]
        self.browser.get(self.address)

    def kill(self, judge):
        judge.kill()
        judge.wait()
        judge.stdout.close()

    def grade(self):
        command = [JUDGE, "grade", "lab", "class", "--out=results", "--no-adapt", "--lang=en"]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)

    def serve_three_students(self):
        for number, program in enumerate([RIGHT, RIGHT + "# mine", HALF_RIGHT], 1):
            self.write(f"class/{number}/a.py", program)
        self.grade()
        self.serve()
        self.wait_for("#return")

    def scores(self):
        self.grade()
        results = json.loads((self.folder / "results/results.json").read_text("utf-8"))
        return [student["score"] for student in results["students"]]

    def text(self, selector):
        script = "return document.querySelector(arguments[0])?.innerText ?? ''"
        return self.browser.execute_script(script, selector)

    def wait_until(self, condition, what):
        """The page draws itself anew as marks are saved, so an element may go at any moment."""
        wait = WebDriverWait(self.browser, PATIENCE_SECONDS, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), what)

    def wait_for(self, selector):
        return self.wait_until(
            lambda: self.browser.find_element("css selector", selector), selector
        )

    def wait_for_text(self, selector, text):
        self.wait_until(lambda: text in self.text(selector), f"{text} in {selector}")

    def press(self, text, within="body"):
        def has_pressed():
            area = self.browser.find_element("css selector", within)
            for button in area.find_elements("xpath", f".//button[contains(., '{text}')]"):
                if button.is_displayed():
                    button.click()
                    return True
            return False

        self.wait_until(has_pressed, f"the button {text}")

    def type(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def wait_for_a_reload(self, action):
        self.browser.execute_script("window.isOld = true")
        action()
        self.wait_until(lambda: self.browser.execute_script("return !window.isOld"), "a reload")
        self.wait_for("#panel details")

    def open_student(self, number):
        self.browser.execute_script("location.hash = arguments[0]", f"student={number}")
        self.wait_for_text("#student h1", str(number))

    def wait_until_saved(self):
        self.wait_for("#student .saving.saved")

    def fetch(self, name):
        link = self.wait_for(f"#returning a[download='{name}']")
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(link.get_attribute("href")) as reply:
            return reply.read()

    def test_a_class_of_100_takes_one_key_a_student_beyond_the_marks(self):
        ids = range(2001, 2101)
        with zipfile.ZipFile(self.folder / "download.zip", "w") as download:
            for number in ids[:-1]:
                download.writestr(f"{number}/a.py", RIGHT)
                download.writestr(f"{number}/report.txt", f"The report of {number}.")
        rows = "".join(f"{number},,,\n" for number in ids)
        book = self.write("book.csv", f"id,name,Lab 1,Lab 2\n{rows}")
        self.serve()
        self.wait_for("#problem option[value='folder:lab']").click()
        self.wait_for("input[multiple]").send_keys(f"{self.folder / 'download.zip'}\n{book}")
        self.wait_for("#grade:enabled").click()
        self.wait_for_a_reload(lambda: self.press("Lab 2", ".job"))

        self.browser.execute_script(DROP, "main.py", HALF_RIGHT)
        self.wait_for_text("dialog", "main.py")
        Select(self.wait_for("#owner")).select_by_visible_text("2100")
        self.wait_for_a_reload(lambda: self.press("Add to the class", "dialog"))

        self.press("Start marking")
        self.wait_for_text("#reports", "The report of 2001.")
        self.type("a")
        self.wait_for("dialog input[name=text]")
        self.type("No <b>conclusion</b>", Keys.TAB, "2", Keys.ENTER)
        self.wait_for_text("#rubric", "No <b>conclusion</b>")
        self.wait_until(lambda: not self.text("dialog"), "the dialog to close")
        marks = ["0", "1", "2", "12"] * 25
        self.type(*(keys + Keys.ENTER for keys in marks))

        self.press("Return the marks")
        filled = self.fetch("gradebook-filled.csv").decode("utf-8-sig")
        scores = [row["Lab 2"] for row in csv.DictReader(io.StringIO(filled))]
        self.assertEqual(scores[:-1], (["130", "125", "128", "123"] * 25)[:-1])
        self.assertEqual(scores[-1], "73")
        feedback = zipfile.ZipFile(io.BytesIO(self.fetch("feedback.zip")))
        self.assertEqual(len(feedback.namelist()), 100)
        self.assertIn("−2  No <b>conclusion</b>", feedback.read("feedback/2003.txt").decode())

    def test_a_kill_loses_nothing_and_what_is_typed_meanwhile_is_sent_at_the_next_start(self):
        self.serve_three_students()
        self.open_student(1)
        self.type("1")
        self.wait_until_saved()
        self.kill(self.judge)
        self.type(Keys.ENTER, "0")
        self.wait_for_text("#student .saving", "Not saved (1)")
        self.assertIn("Start judge serve again", self.text("#message"))
        self.assertEqual(self.scores(), [125, None, None])

        port = self.address.split(":")[2].split("/")[0]
        self.serve(f"--port={port}", "--lang=zh")
        self.wait_for("#return")
        self.open_student(2)
        self.wait_for_text("#student .saving", "已保存")
        self.assertEqual(self.scores(), [125, 130, None])

    def test_two_tabs_and_a_grading_see_each_others_marks(self):
        self.serve_three_students()
        self.open_student(1)
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("window")
        self.browser.get(f"{self.address}#student=1")
        self.wait_for("input[name=report]").send_keys("21")
        self.wait_for("textarea[name=note]").send_keys("Ask in the lab")
        self.wait_until_saved()
        self.browser.close()
        self.browser.switch_to.window(first)
        self.wait_for_text("#history", "Ask in the lab")
        self.assertIn("121 / 130", self.text("#student header"))

        self.wait_for("input[name=report]").send_keys(Keys.END, Keys.BACKSPACE, "2")
        self.wait_until_saved()
        self.write("class/4/a.py", RIGHT)
        self.assertEqual(self.scores(), [122, None, None, None])
        self.wait_for_text("#message", "newer results")
        self.wait_for_a_reload(lambda: self.press("Show them"))
        self.wait_for_text("#student header", "1 of 4")
        self.assertNotIn("lab", (self.folder / "results/feedback/1.txt").read_text("utf-8")[3:])

    def test_a_tick_that_was_not_sent_joins_those_that_were_saved_since_the_grading(self):
        self.write(
            "results/marking.toml", "marking.rubric.untidy = { text = 'Untidy', points = 1 }"
        )
        self.serve_three_students()
        self.open_student(1)
        self.type("1")
        self.wait_for_text("#history", "no-table")
        self.browser.execute_script("window.fetch = () => new Promise(() => {})")
        self.browser.execute_script(
            "addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), true)"
        )
        self.type("2")
        self.wait_for_a_reload(self.browser.refresh)
        self.wait_for_text("#history", "untidy")
        self.assertEqual(self.scores()[0], 124)

    def test_a_mark_that_would_fall_is_shown_first_and_then_is_in_the_history(self):
        self.serve_three_students()
        self.open_student(3)
        self.type("1", Keys.ESCAPE)
        self.press("Void a case")
        Select(self.wait_for("dialog select")).select_by_value("secret/1")
        self.wait_for_a_reload(lambda: self.press("Void", "dialog form"))

        self.open_student(3)
        self.assertIn("125 / 130", self.text("#student header"))
        self.press("Edit the lines")
        self.press("Edit", "dialog")
        self.wait_for("dialog input[name=amount]").send_keys(
            Keys.END, Keys.BACKSPACE, "8", Keys.ENTER
        )
        self.wait_for_text("dialog .falls", "3\t125\t122")
        self.assertNotIn("8", (self.folder / "results/marking.toml").read_text("utf-8"))
        self.wait_for_a_reload(lambda: self.press("Make the change", "dialog"))
        history = self.text("#history")
        self.assertIn("from 75 to 125, with a change to these rules: void", history)
        self.assertIn("from 125 to 122, with a change to these rules: rubric", history)

    def test_a_second_markers_sheet_is_dropped_in_and_a_large_one_is_refused(self):
        self.serve_three_students()
        self.browser.execute_script(DROP, "ta.csv", "id,report\n2,17\n")
        Select(self.wait_for(".upload select")).select_by_value("marks")
        self.wait_for_a_reload(lambda: self.press("Add to the class", "dialog"))
        self.assertEqual(self.scores(), [None, 117, None])

        self.browser.refresh()
        large = self.write("large.csv", "x" * (17 << 20))
        self.wait_for("#panel input[multiple]").send_keys(str(large))
        self.wait_for_text("dialog .failure", "16 MiB")

    def test_an_id_is_saved_only_once_it_is_whole_and_joins_two_rows_until_they_are_separated(self):
        self.serve_three_students()
        self.open_student(2)
        self.wait_for("#marking summary").click()
        self.wait_for("input[name=same_as]").send_keys("9", Keys.TAB)
        self.wait_for_text("#message", "no student's id")
        self.assertEqual(self.text("#student .saving"), "Not saved (1)")
        self.wait_for("input[name=same_as]").send_keys(Keys.END, Keys.BACKSPACE, "1")
        self.wait_for_a_reload(lambda: self.type(Keys.ESCAPE))
        self.assertEqual(len(self.browser.find_elements("css selector", "#grid tbody tr")), 2)

        self.open_student(1)
        self.browser.execute_script("document.querySelector('#marking details').open = true")
        self.press("Separate", "#joined")
        self.wait_for_a_reload(lambda: self.press("Show them"))
        self.wait_for_text("#student header", "1 of 3")


class InChromium(InEachBrowser, unittest.TestCase):
    start_browser = staticmethod(chromium)


class InFirefox(InEachBrowser, unittest.TestCase):
    start_browser = staticmethod(firefox)


if __name__ == "__main__":
    unittest.main()
