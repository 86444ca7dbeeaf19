"""From the first key to results, beside Material's own search.

    uv run python -m benchmarks.search_speed [--runs 5]

Each search starts from an empty browser cache, at 20 Mbit/s. Material has the same pages without
their output, so its index is smaller than it would be. Neither side asks for its index until the
reader turns to the search box.
"""

import argparse
import json
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser_python import ONLY_LOOPBACK, SLOW_LINE, UNTIL
from benchmarks.browser_python_server import Line, serving_line
from benchmarks.builds import build, build_course, summary
from benchmarks.stock_site import write_stock_site
from coursekit.core.project import Project
from coursekit.course.course import run_course
from tests.support.browser import find_chromium

QUERIES = ("c", "confusion matrix")
SIDES = {"ours": "ours/", "Material": "stock/site/"}
# The settings with which Material finds a pasted error message.
MATERIAL = {
    "separator": r"""[\s\-,:;!?=\[\]()"'`/]+|\.(?!\d)""",
    "fields": {"title": {"boost": 30}, "tags": {"boost": 100}},
}
HOLD_INDEX = """{
  const { open, send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (method, address) {
    if (String(address).endsWith("/search_index.json")) {
      this.send = () => addEventListener("focusin", () => send.call(this), { once: true });
    }
    open.call(this, method, address);
  };
}"""
TIMED = """async (query) => {
  const input = document.querySelector(".md-search__input"), start = performance.now();
  input.focus();
  input.value = query;
  for (const name of ["input", "keyup"]) input.dispatchEvent(new Event(name, { bubbles: true }));
  return await until(() => document.querySelector(".md-search-result__item")) - start;
}"""


def build_rival(root: Path) -> None:
    write_stock_site(run_course(Project(), Project().pages()), root, execute=False)
    settings = json.loads((root / "mkdocs.yml").read_text(encoding="utf-8"))
    settings["plugins"][settings["plugins"].index("search")] = {"search": MATERIAL}
    (root / "mkdocs.yml").write_text(json.dumps(settings), encoding="utf-8")
    build(root)


def first_results(browser: Browser, line: Line, side: str, query: str) -> tuple[float, float]:
    """Seconds, and the kilobytes sent in that time."""
    with browser.new_page() as page:
        page.add_init_script(UNTIL + HOLD_INDEX)
        page.goto(f"http://127.0.0.1:{line.server_port}/{SIDES[side]}", wait_until="networkidle")
        line.sent = 0
        return page.evaluate(TIMED, query) / 1000, line.sent / 1000


def compare(folder: Path, runs: int) -> None:
    with sync_playwright() as playwright, serving_line(folder) as line:
        chromium = find_chromium(playwright)
        browser = playwright.chromium.launch(executable_path=chromium, args=[ONLY_LOOPBACK])
        line.bits_per_second = SLOW_LINE
        for side in SIDES:
            first_results(browser, line, side, QUERIES[0])  # Untimed: each file is gzipped once.
        for query in QUERIES:
            print(f"First results for {query!r}:")
            rounds = [[first_results(browser, line, s, query) for s in SIDES] for _ in range(runs)]
            medians = []
            for side, figures in zip(SIDES, zip(*rounds, strict=True), strict=True):
                seconds, kilobytes = zip(*figures, strict=True)
                medians.append(median(seconds))
                print(f"  {side}: {summary(seconds)}, {median(kilobytes):.0f} KB")
            print(f"  {medians[1] / medians[0]:.1f} times sooner")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the first search.")
    parser.add_argument("--runs", type=int, default=5, help="searches of each side")
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as name:
        build_course(Path(name, "ours"))
        build_rival(Path(name, "stock"))
        compare(Path(name), runs)


if __name__ == "__main__":
    main()
