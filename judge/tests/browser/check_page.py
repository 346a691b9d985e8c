"""Drives check.html from file://, for its tests and its benchmark."""

import json
import shutil
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).resolve().parents[3]
PAGE = ROOT / "target/web/check.html"
PATIENCE_SECONDS = 300
SMALL_LAPTOP = 1024, 768
DOWNLOADS = tempfile.TemporaryDirectory()
SELECT_ALL_AND_PASTE = """
const editor = document.querySelector(".cm-content");
editor.dispatchEvent(new KeyboardEvent("keydown", {key: "a", ctrlKey: true, cancelable: true}));
const paste = new Event("paste", {cancelable: true});
paste.clipboardData = {getData: () => arguments[0]};
editor.dispatchEvent(paste);
"""


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for argument in (
        "--headless",
        "--no-sandbox",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ):
        options.add_argument(argument)
    browser = webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))
    # Chromium would otherwise ask whether to keep a `.py` file.
    keep = {"behavior": "allow", "downloadPath": DOWNLOADS.name}
    browser.execute_cdp_cmd("Browser.setDownloadBehavior", keep)
    return browser


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", DOWNLOADS.name)
    options.set_preference("browser.download.alwaysOpenPanel", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


class CheckPage:
    def __init__(self, browser):
        self.browser = browser
        browser.set_window_size(*SMALL_LAPTOP)

    def open(self, problem, lang="en", file=PAGE):
        self.browser.get("about:blank")
        self.browser.get(f"{file.as_uri()}#problem={problem}&lang={lang}")
        self.wait_for("#statement h2")

    def choose(self, problem):
        """Python stays loaded, so this is quicker than opening the page again."""
        Select(self.find("#problem")).select_by_value(problem)
        self.wait_for(f'#statement[data-problem="{problem}"]')

    def reload(self):
        self.browser.refresh()
        self.wait_for("#statement h2")

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def find_all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def text(self, selector):
        return self.browser.execute_script(
            "return document.querySelector(arguments[0]).innerText", selector
        )

    def wait_for(self, selector):
        wait = WebDriverWait(self.browser, PATIENCE_SECONDS, 0.05)
        wait.until(lambda _: self.find_all(f"{selector}, #broken:not([hidden])"))
        assert not self.find_all("#broken:not([hidden])"), self.text("#broken")

    def wait_for_text(self, selector, text):
        wait = WebDriverWait(self.browser, PATIENCE_SECONDS, 0.05)
        wait.until(lambda _: text in self.text(selector))

    def finish(self):
        """Gives the report, if there is one."""
        self.wait_for('#results[aria-busy="false"] #verdict span')
        return json.loads(self.text("#report") or "null")

    def paste(self, code):
        self.browser.execute_script(SELECT_ALL_AND_PASTE, code)

    def code(self):
        """Gives the lines that the editor has drawn, which are all those of a short program."""
        return "\n".join(line.get_property("textContent") for line in self.find_all(".cm-line"))

    def type(self, *keys, holding=None):
        """The keys go to whatever has the focus."""
        actions = webdriver.ActionChains(self.browser, duration=0)
        if holding:
            actions.key_down(holding).send_keys(*keys).key_up(holding)
        else:
            actions.send_keys(*keys)
        actions.perform()

    def has_focus(self, selector):
        script = "return document.activeElement.matches(arguments[0])"
        return self.browser.execute_script(script, selector)

    def download(self, name):
        """Gives the bytes of the file, which must have this name."""
        file = Path(DOWNLOADS.name, name)
        self.find("#download").click()
        wait = WebDriverWait(self.browser, PATIENCE_SECONDS, 0.05)
        data = wait.until(lambda _: file.exists() and file.read_bytes())
        file.unlink()
        return data

    def press(self, button, code=None):
        if code is not None:
            self.paste(code)
        self.find(button).click()
        return self.finish()

    def give(self, *files):
        self.find("#pick-files").send_keys("\n".join(map(str, files)))
        return self.finish()
