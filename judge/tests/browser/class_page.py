"""A folder in which the judge grades a class, and a browser that opens its report.html."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[3]
JUDGE = (Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug/judge").resolve()
MARKUP = "<img src=x onerror=alert(1)>"
PROBLEM = {
    "p/problem.toml": 'format = 1\ngoal = "012345678"\nanswer = "path"\n',
    "p/sample/1.in": "120345678",
    "p/secret/2.in": "142305678",
}
RIGHT = "print({'120345678': 'll', '142305678': 'ul'}[input()])  # a 'table'"


class Desk(unittest.TestCase):
    @classmethod
    def set_up(cls, files):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.desk = Path(folder.name)
        for name, data in files.items():
            (cls.desk / name).parent.mkdir(parents=True, exist_ok=True)
            (cls.desk / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        playwright = sync_playwright().start()
        cls.addClassCleanup(playwright.stop)
        cls.browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

    @classmethod
    def run_there(cls, *command, status=0):
        env = {**os.environ, "PATH": f"{cls.desk / 'bin'}:{os.environ['PATH']}", "JAVA_HOME": ""}
        done = subprocess.run(command, cwd=cls.desk, env=env, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr

    def new_browser(self):
        """Gives a browser that has stored nothing."""
        browser = self.browser.new_context(viewport={"width": 1024, "height": 700})
        self.addCleanup(browser.close)
        return browser

    def open(self, out="en", address="", browser=None):
        page = (browser or self.new_browser()).new_page()
        troubles = []
        page.on("pageerror", troubles.append)
        page.on("console", troubles.append)
        page.on("dialog", troubles.append)
        own = ((self.desk / out).as_uri(), "blob:", "chrome")
        page.on("request", lambda request: request.url.startswith(own) or troubles.append(request))
        self.addCleanup(lambda: self.assertEqual(troubles, []))
        page.goto((self.desk / out / "report.html").as_uri() + address)
        return page

    def printed(self, page):
        command = ["pdftotext", "-layout", "-", "-"]
        return subprocess.run(command, input=page.pdf(), capture_output=True).stdout.decode()

    def assert_fits(self, page):
        self.assertLessEqual(page.evaluate("document.documentElement.scrollWidth"), 1024)

    def save(self, page, name):
        """Saves the sheet under this name, and gives the command that the page then shows."""
        with page.expect_download() as download:
            page.locator(".save:visible").click()
        download.value.save_as(self.desk / name)
        return shlex.split(page.locator("#message pre").inner_text())

    def save_and_regrade(self, page, out):
        self.run_there(*self.save(page, f"{out}/overrides.csv"))

    def students(self, out):
        return json.loads((self.desk / out / "results.json").read_text())["students"]
