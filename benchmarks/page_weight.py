"""What a first visit downloads, gzipped: `uv run python -m benchmarks.page_weight`.

The other side is the same text in stock Material, unexecuted and without figures,
with stock KaTeX in the browser.
"""

import gzip
import json
import shutil
import statistics
import tempfile
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import Browser, sync_playwright

from benchmarks.builds import build, build_course
from benchmarks.stock_site import write_stock_site
from coursekit.core.deno import npm_folder
from coursekit.core.project import Project
from coursekit.course.course import run_course
from tests.support.browser import find_chromium, launch_lean
from tests.support.server import serving

SCREEN = {"width": 1280, "height": 800}


def add_katex(root: Path) -> None:
    shutil.copytree(npm_folder("katex") / "dist", root / "docs" / "katex")
    (root / "docs/katex/README.md").unlink(missing_ok=True)
    (root / "docs/maths.js").write_text("renderMathInElement(document.body)")
    settings = json.loads((root / "mkdocs.yml").read_text(encoding="utf-8"))
    scripts = ["katex/katex.min.js", "katex/contrib/auto-render.min.js", "maths.js"]
    settings |= {"extra_javascript": scripts, "extra_css": ["katex/katex.min.css"]}
    (root / "mkdocs.yml").write_text(json.dumps(settings), encoding="utf-8")


def kilobytes(browser: Browser, root: Path, page_path: str) -> float:
    with serving(root / "site") as address, browser.new_context(viewport=SCREEN) as context:
        asked: set[str] = set()
        context.on("request", lambda request: asked.add(request.url.split("?")[0]))
        context.new_page().goto(address + page_path, wait_until="networkidle")
    paths = (root / "site" / unquote(url[len(address) :]) for url in asked if address in url)
    files = (path / "index.html" if path.is_dir() else path for path in paths)
    return sum(len(gzip.compress(file.read_bytes())) for file in files) / 1000


def main() -> None:
    course = run_course(Project(), Project().pages())
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        ours = Path(folder, "ours")
        build_course(ours / "site")
        stock = write_stock_site(course, Path(folder, "stock"), execute=False)
        add_katex(stock)
        build(stock)
        browser = launch_lean(playwright, find_chromium(playwright))
        chapters, labs = [], []
        for page, lesson in course.lessons.items():
            path = page.rsplit(".", 1)[0] + "/"
            if lesson.is_lab:
                labs.append(kilobytes(browser, ours, path))
            elif lesson.minutes:
                chapters.append([kilobytes(browser, root, path) for root in (ours, stock)])
                print(f"{path:<40}{chapters[-1][0]:5.0f} KB against {chapters[-1][1]:.0f} KB")
    ours_median, stock_median = map(statistics.median, zip(*chapters, strict=True))
    ratios = [mine / theirs for mine, theirs in chapters]
    print(f"median chapter: {ours_median:.0f} KB against {stock_median:.0f} KB")
    print(f"ratio: {min(ratios):.2f} to {max(ratios):.2f}")
    print(f"heavier lab: {max(labs):.0f} KB, {max(labs) / ours_median:.2f} times a chapter")


if __name__ == "__main__":
    main()
