"""What explainers cost a reader: bytes, when they are fetched, and the time of an update.

    uv run python -m benchmarks.explainers [ID ...]

The exit status is 1 if one loads too early, is too large or is too slow.
"""

import gzip
import statistics
import sys
import tempfile
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.builds import build_course
from coursekit.core.project import Project
from coursekit.course.course import Course, run_course
from tests.support.browser import find_chromium
from tests.support.explainers import Shown, explainer_ids, find_explainer
from tests.support.server import serving

MOST_KILOBYTES = 60
NEAR_PIXELS = 500  # As in web/explainers/element.ts.
UPDATES = 120

FRAME = """async () => {
    const times = [];
    while (times.length < 61) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
}"""
# One step a frame, back and forth. A message posted during a frame arrives once it is painted.
SWEEP = """async (element, count) => {
    const slider = element.querySelector('input[type=range]');
    const radios = element.querySelectorAll('input[type=radio]');
    const last = slider ? Number(slider.max) : radios.length - 1;
    const {port1, port2} = new MessageChannel();
    const updates = [];
    for (let step = 0; step < count; step++) {
        const frame = await new Promise(requestAnimationFrame), start = performance.now();
        const index = Math.abs(step % (2 * last) - last), input = slider ?? radios[index];
        if (slider) slider.value = index; else input.checked = true;
        input.dispatchEvent(new Event('input', {bubbles: true}));
        await new Promise(done => { port1.onmessage = done; port2.postMessage(0); });
        updates.push([performance.now() - start, frame]);
    }
    return updates;
}"""
NEAREST = """() => Math.min(...[...document.querySelectorAll('course-explainer')]
    .map(element => element.getBoundingClientRect().top - innerHeight))"""


@dataclass
class Measure:
    id: str
    loading: str
    data_kilobytes: float
    frame: float
    median: float
    slow: float  # The 95th percentile.
    late_frames: int

    @property
    def passes(self) -> bool:
        small = self.data_kilobytes < MOST_KILOBYTES
        return small and self.loading != "too early" and self.slow <= self.frame

    def __str__(self) -> str:
        times = f"{self.median:.1f} | {self.slow:.1f} | {self.frame:.1f} | {self.late_frames}"
        return f"| {self.id} | {self.loading} | {self.data_kilobytes:.1f} | {times} |"


def kilobytes(path: Path) -> float:
    return len(gzip.compress(path.read_bytes())) / 1000


def measure(page: Page, site: Path, course: Course, id_: str) -> Measure:
    address, outline = find_explainer(course, id_)
    fetched: list[str] = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(address, wait_until="networkidle")
    loading = "on scrolling"
    if any("/player.js" in url for url in fetched):
        loading = "near the top" if page.evaluate(NEAREST) <= NEAR_PIXELS else "too early"
    shown = Shown(page, id_, outline).wake()
    frame = statistics.median(page.evaluate(FRAME))
    times, frames = zip(*shown.element.evaluate(SWEEP, UPDATES), strict=True)
    late = sum(after - before > 1.5 * frame for before, after in pairwise(frames))
    slow = statistics.quantiles(times, n=20)[-1]
    size = kilobytes(site / outline.script_path)
    return Measure(id_, loading, size, frame, statistics.median(times), slow, late)


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        site = Path(name)
        build_course(site)
        course = run_course(Project(), Project().pages())
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        player = site / "assets/course/explainers/player.js"
        print(
            f"Chromium {browser.version}. The player with Vega: {kilobytes(player):.0f} KB gzipped."
        )
        print(f"An update runs from the input event to the end of painting; {UPDATES} of each.\n")
        print(
            "| Explainer | Vega loads | Data, KB | Median, ms | 95%, ms | Frame, ms | Late frames |"
        )
        print("|---|---|---|---|---|---|---|")
        measures = []
        with serving(site) as address:
            for id_ in sys.argv[1:] or explainer_ids():
                with browser.new_page(base_url=address) as page:
                    measures.append(measure(page, site, course, id_))
                print(measures[-1], flush=True)
    if missed := [each.id for each in measures if not each.passes]:
        sys.exit(f"Missed a target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
