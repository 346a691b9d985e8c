"""Drives check.html from file://, for its tests and its benchmark."""

import json
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).resolve().parents[3]
PAGE = ROOT / "target/web/check.html"
PATIENCE_SECONDS = 300
SMALL_LAPTOP = 1280, 720


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for argument in "--headless", "--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1":
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


class CheckPage:
    def __init__(self, browser):
        self.browser = browser
        browser.set_window_size(*SMALL_LAPTOP)

    def open(self, problem, lang="en", file=PAGE):
        self.browser.get("about:blank")
        self.browser.get(f"{file.as_uri()}#problem={problem}&lang={lang}")
        self.wait_for("#statement .lines")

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
        script = "code.value = arguments[0]; code.dispatchEvent(new Event('input'))"
        self.browser.execute_script(script, code)

    def press(self, button, code=None):
        if code is not None:
            self.paste(code)
        self.find(button).click()
        return self.finish()

    def give(self, *files):
        self.browser.execute_script("window.confirm = () => (window.wasAsked = true)")
        self.find("#pick-files").send_keys("\n".join(map(str, files)))
        return self.finish()
