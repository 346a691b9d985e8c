"""Times check.html against a bare Pyodide that runs the same program on the same boards."""

import json
import re
import statistics
import tempfile
import time
from pathlib import Path

from check_page import PAGE, ROOT, CheckPage, chromium, firefox

PROBLEM = ROOT / "cases/forest-gems"
PROGRAM = PROBLEM / "submissions/accepted/astar.py"
ROUNDS = 5
BARE_WORKER = """onunhandledrejection = ({ reason }) => postMessage(String(reason));
onmessage = async ({ data: [assets, program] }) => {
  const text = (name) => new TextDecoder().decode(assets[name]);
  const load = (name) => import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(assets[String(url).split("/").pop()], { headers });
  const began = performance.now();
  const pyodide = await (await load("pyodide.mjs")).loadPyodide({
    indexURL: "file:///",
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    lockFileContents: text("pyodide-lock.json"),
    stdout() {},
  });
  const started = performance.now();
  pyodide.runPython(program);
  postMessage([(started - began) / 1000, (performance.now() - started) / 1000]);
};"""
START_IT = """const [source, program, done] = arguments;
Promise.all([...document.querySelectorAll("[data-asset]")].map(async (asset) => {
  const { body } = await fetch(`data:;base64,${asset.textContent}`);
  const bytes = new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return [asset.dataset.asset, await bytes];
})).then((assets) => {
  const address = `data:text/javascript,${encodeURIComponent(source)}`;
  const worker = new Worker(address, { type: "module" });
  worker.onmessage = ({ data }) => done(data);
  worker.postMessage([Object.fromEntries(assets), program]);
}).catch((error) => done(String(error)));"""


def bare(browser, assets):
    boards = [case.read_text().strip() for case in PROBLEM.rglob("*.in")]
    each = f"exec({json.dumps(PROGRAM.read_text())}, {{'input': lambda: board}})"
    browser.get(assets.as_uri())
    times = browser.execute_async_script(START_IT, BARE_WORKER, f"for board in {boards}: {each}")
    assert isinstance(times, list), times
    return times


def whole(browser):
    page, began = CheckPage(browser), time.monotonic()
    page.open(PROBLEM.name)
    assert page.give(PROGRAM)["verdict"] == "accepted"
    return time.monotonic() - began


def in_a_new_browser(start, work):
    with start() as browser:
        # A browser is busy with itself at first.
        time.sleep(3)
        return work(browser)


def main():
    with tempfile.TemporaryDirectory() as folder:
        assets = Path(folder, "assets.html")
        assets.write_text("".join(re.findall(r"<script.* data-asset=.*", PAGE.read_text("utf-8"))))
        for start in chromium, firefox:
            rounds = [
                [
                    *in_a_new_browser(start, lambda b: bare(b, assets)),
                    in_a_new_browser(start, whole),
                ]
                for _ in range(ROUNDS)
            ]
            pyodide, program, page = map(statistics.median, zip(*rounds))
            print(
                f"{start.__name__}: Pyodide starts in {pyodide:.1f} s, the program takes "
                f"{program:.1f} s, the page {page:.1f} s: {page / (2 * pyodide + program):.2f} "
                "of twice the start plus the program"
            )


if __name__ == "__main__":
    main()
