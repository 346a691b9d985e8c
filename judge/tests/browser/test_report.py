"""report.html, used in headless Chromium. scripts/test.sh builds the judge and runs this."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).resolve().parents[3]
JUDGE = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug/judge"
MARKUP = "<img src=x onerror=alert(1)>"
FILES = {
    "p/problem.toml": 'format = 1\ngoal = "012345678"\nanswer = "path"\n',
    "p/sample/1.in": "120345678",
    "p/secret/2.in": "142305678",
    "c/1_Right.py": "print({'120345678': 'll', '142305678': 'ul'}[input()])",
    "c/2_Astray.py": "print('ldrr')",
    f"c/3_{MARKUP}.py": f"print('</script>{MARKUP}')",
    "c/4_Packed.rar": "",
    "c/5_Unbuilt.py": "def",
    **{f"c/{number}/main.py": "print('ll')" for number in range(6, 1001)},
}


class Report(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.desk = Path(folder.name)
        for name, text in FILES.items():
            (cls.desk / name).parent.mkdir(parents=True, exist_ok=True)
            (cls.desk / name).write_text(text)
        for lang in "en", "zh":
            command = [JUDGE.resolve(), "grade", "p", "c", "--out", lang, "--lang", lang]
            subprocess.run(command, cwd=cls.desk, check=True, stdout=subprocess.DEVNULL)
        playwright = sync_playwright().start()
        cls.addClassCleanup(playwright.stop)
        cls.browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

    def open(self, lang="en"):
        page, troubles = self.browser.new_page(), []
        url = (self.desk / lang / "report.html").as_uri()
        page.on("pageerror", troubles.append)
        page.on("console", troubles.append)
        page.on("dialog", troubles.append)
        page.on("request", lambda request: request.url == url or troubles.append(request))
        self.addCleanup(lambda: self.assertEqual(troubles, []))
        page.goto(url)
        return page

    def test_the_overview_counts_the_class_and_each_bar_filters_the_grid(self):
        page = self.open()
        expect(page.locator("#figures dd")).to_have_text(["1000", "1", "49.9", "50", "1"])
        expect(page.locator("#hardest button").first).to_have_text("secret/2 · depth 2997")
        expect(page.locator("#attention li")).to_contain_text("not a zip, rar")
        page.locator("#distribution button").last.click()
        expect(page.locator("#grid .link")).to_have_text(["1"])
        page.locator("#faults button", has_text="Compile Error").click()
        expect(page.locator("#grid .link")).to_have_text(["5"])
        page.locator("#filter").click()
        expect(page.locator("#shown")).to_have_text("1000 of 1000")

    def test_the_grid_sorts_searches_and_makes_rows_only_as_they_are_needed(self):
        page = self.open()
        expect(page.locator("#grid tbody tr")).to_have_count(60)
        page.locator("#grid tbody tr").last.scroll_into_view_if_needed()
        expect(page.locator("#grid tbody tr")).to_have_count(120)
        for first in "4", "1":
            page.locator("#grid th button", has_text="Score").click()
            expect(page.locator("#grid .link").first).to_have_text(first)
        page.locator("#search").fill("astr")
        expect(page.locator("#grid .link")).to_have_text(["2"])

    def test_a_path_replays_as_far_as_the_failing_move(self):
        page = self.open()
        page.locator("#grid tr", has_text="Astray").locator(".link").click()
        expect(page.locator("#case del")).to_have_text("- ll")
        expect(page.locator("#case ins")).to_have_text("+ ldrr")
        expect(page.locator("svg circle")).to_have_count(2)
        board = page.locator("#replay .board").first
        page.get_by_label("Forward").click()
        expect(board).to_have_attribute("data-tiles", "1 0 2 3 4 5 6 7 8")
        page.get_by_text("Play").click()
        expect(page.locator(".status")).to_have_text("Move 4, 'r', takes the blank off the board.")
        expect(board).to_have_attribute("data-tiles", "1 4 2 3 5 0 6 7 8")
        page.get_by_text("A shortest path").click()
        page.get_by_label("To the end").click()
        expect(page.locator(".status")).to_have_text("At the goal. Moves made: 2.")

    def test_students_text_is_shown_as_text_and_every_kind_of_student_opens(self):
        page = self.open("zh")
        for row, text in enumerate(["通过", "答案错误", f"</script>{MARKUP}", "zip", "Syntax"]):
            page.locator("#grid .link").nth(row).click()
            expect(page.locator("dialog")).to_contain_text(text)
            expect(page.locator("img")).to_have_count(0)
            page.get_by_text("关闭").click()


if __name__ == "__main__":
    unittest.main()
