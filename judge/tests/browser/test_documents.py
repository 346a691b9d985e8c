"""Students' reports in report.html, in headless Chromium. scripts/test.sh runs this."""

import base64
import json
import struct
import unittest

import test_report
from playwright.sync_api import expect
from test_report import JUDGE, MARKUP, PIXEL, PROBLEM, RIGHT, ROOT

REPORTS = ROOT / "judge/classroom/tests/reports"
PLOT = (REPORTS / "plot.png").read_bytes()
LONG_SCREENSHOT = PIXEL[:6] + struct.pack("<HH", 600, 4000) + PIXEL[10:]
UNTIDY = f"""{MARKUP}

<script>alert(1)</script>

[a link](javascript:alert(1)) ![](https://example.invalid/a.png) ![](a.svg) ![](constructor)
"""
OUTPUTS = [
    {"data": {"image/png": base64.b64encode(PLOT).decode()}},
    {"data": {"text/html": "<table onclick='alert(1)'><tr><td>900</td></tr></table>"}},
]
CELLS = [
    {"cell_type": "markdown", "source": "# Findings"},
    {"cell_type": "code", "source": RIGHT, "outputs": OUTPUTS},
]


class Documents(test_report.Desk):
    @classmethod
    def setUpClass(cls):
        cls.set_up(
            {
                **PROBLEM,
                "p/problem.toml": PROBLEM["p/problem.toml"] + "[marking.items]\nreport = 30\n",
                "c/1/private-name.docx": (REPORTS / "rich.docx").read_bytes(),
                "c/2/report.md": UNTIDY,
                "c/2/a.svg": "<svg xmlns='http://www.w3.org/2000/svg' onload='alert(1)'/>",
                "c/2/damaged.docx": "PK\x03\x04",
                "c/3/lab.ipynb": json.dumps({"cells": CELLS}),
                "c/3/screenshot.gif": LONG_SCREENSHOT,
                "c/4/appendix.pdf": (REPORTS / "zh.pdf").read_bytes(),
                "c/4/report.pdf": (REPORTS / "en.pdf").read_bytes(),
                "c/5/report.txt": "八数码实验".encode("gbk"),
            }
        )
        options = ["--lang", "en", "--no-adapt", "--no-method", "--no-similarity"]
        cls.run_there(JUDGE, "grade", "p", "c", "--out", "en", *options)

    def test_a_word_file_shows_and_prints_with_its_table_and_picture(self):
        page = self.open(address="#student=1")
        expect(page.locator(".document h5")).to_have_text("Method")
        expect(page.locator(".document td")).to_have_text(["Depth", "Nodes", "4", "5", "16", "900"])
        expect(page.locator(".document img")).to_have_js_property("naturalWidth", 280)
        self.assert_fits(page)
        self.assertIn("Take the best board.", self.printed(page))

    def test_no_file_name_shows_while_names_are_hidden(self):
        page = self.open(address="#student=1")
        self.assertIn("private-name", page.locator("#reports").inner_text())
        page.evaluate("document.documentElement.classList.add('anonymous')")
        self.assertNotIn("private-name", page.locator("#reports").inner_text())
        expect(page.get_by_role("link", name="File 1")).to_be_visible()

    def test_what_cannot_be_shown_is_named_and_nothing_runs_or_is_fetched(self):
        page = self.open(address="#student=2")
        expect(page.locator(".document :is(a, img, script, svg)")).to_have_count(0)
        names = ["x", "<script>", "https://example.invalid/a.png", "a.svg", "constructor"]
        expect(page.locator(".document .left-out .file-name")).to_have_text(names)
        expect(page.locator(".report-file").last).to_contain_text("It may be damaged")

    def test_a_notebook_is_a_report_and_a_long_screenshot_keeps_its_width(self):
        page = self.open(address="#student=3")
        expect(page.locator(".document :is(h4, td)")).to_have_text(["Findings", "900"])
        expect(page.locator(".document img")).to_have_js_property("naturalWidth", 280)
        self.assertGreater(page.locator(".report-file > img").bounding_box()["width"], 500)

    def test_a_text_file_is_a_report(self):
        expect(self.open(address="#student=5").locator(".document")).to_have_text("八数码实验")

    def test_typing_goes_on_after_a_click_in_a_pdf(self):
        page = self.open(address="#student=4")
        expect(page.locator("#reports a")).to_have_text(["report.pdf", "appendix.pdf"])
        box = page.locator("#marking input").first
        page.keyboard.type("2")
        box.evaluate("box => box.addEventListener('blur', () => { window.wasLeft = true; })")
        # The viewer takes a moment to start, and until then a click may not reach it.
        for _ in range(50):
            page.locator("#reports iframe").first.click(delay=100)
            if page.evaluate("window.wasLeft"):
                break
        self.assertTrue(page.evaluate("window.wasLeft"))
        expect(box).to_be_focused()
        page.keyboard.type("5")
        expect(box).to_have_value("25")
        page.keyboard.press("Escape")
        expect(page.locator("#overview")).to_be_visible()


if __name__ == "__main__":
    unittest.main()
