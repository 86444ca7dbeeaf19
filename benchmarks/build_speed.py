"""Our build beside its rivals: `uv run --group benchmarks python -m benchmarks.build_speed`."""

import argparse
import itertools
import random
import statistics
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from benchmarks.builds import ENVIRONMENT, MKDOCS, build, copy_course, summary
from benchmarks.sphinx_site import SphinxSite
from benchmarks.stock_site import write_stock_site
from coursekit.core.project import Project
from coursekit.course.course import run_course
from tests.support.server import running_server

# The block that is edited imports scikit-learn, which is the slow case.
FOLDER, NAME = "basics", "with-scikit-learn"
PLACES = {
    "word": "\n## Takeaways\n",
    "block": "from sklearn.linear_model import LogisticRegression\n",
}
Times = dict[str, list[float]]
_numbers = itertools.count()


def addition(what: str) -> tuple[str, str]:
    """The text to add, and a word that the edited page must then show."""
    word = f"edited{next(_numbers)}"
    return f"\n{word}\n" if what == "word" else f"print('{word}')\n", word


def time_serve(root: Path, rounds: int) -> Times:
    """From saving the file until the server gives the new page, with nothing left to run."""
    times: Times = {what: [] for what in PLACES}
    path, pauses = root / "docs" / FOLDER / f"{NAME}.md", random.Random(0)
    start = time.perf_counter()
    with running_server([*MKDOCS, "serve", "-a"], root, ENVIRONMENT) as address:
        times["start"] = [time.perf_counter() - start]
        for _, (what, old) in itertools.product(range(rounds), PLACES.items()):
            time.sleep(1 + pauses.random())  # At any moment between two looks of the watcher.
            (new, word), start = addition(what), time.perf_counter()
            path.write_text(path.read_text("utf-8").replace(old, old + new, 1), "utf-8")
            while word not in urlopen(f"{address}{FOLDER}/{NAME}/").read().decode():
                time.sleep(0.02)
            times[what].append(time.perf_counter() - start)
    return times


def time_first_page(root: Path) -> float:
    """From starting `serve` with an empty cache until the home page is whole."""
    start = time.perf_counter()
    with running_server([*MKDOCS, "serve", "-a"], root, ENVIRONMENT) as address:
        while "example-output" not in urlopen(address).read().decode():
            time.sleep(0.05)
        return time.perf_counter() - start


def time_sphinx(site: SphinxSite, rounds: int) -> Times:
    times: Times = {"cold": [site.build(cold=True)], "word": [], "block": []}
    for _, (what, old) in itertools.product(range(rounds), PLACES.items()):
        new, word = addition(what)
        site.edit(NAME, old, new)
        times[what].append(site.build())
        assert site.shows(NAME, word)
    return times


def report(name: str, times: Times, ours: Times) -> None:
    for what, seconds in times.items():
        ratio = statistics.median(seconds) / statistics.median(ours[what])
        print(f"{name:<8}{what:<7}{summary(seconds):<32}{ratio:6.1f} times ours", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rounds", type=int, default=9, help="of each edit; a cold build runs once"
    )
    parser.add_argument("--rivals", nargs="*", default=["myst-nb", "stock"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        print(f"The home page, cold: {time_first_page(copy_course(Path(folder, 'new'))):.1f} s")
        root = copy_course(Path(folder, "ours"))
        ours = {"cold": [build(root, cold=True).seconds], **time_serve(root, options.rounds)}
        report("ours", ours, ours)
        if "myst-nb" in options.rivals:
            site = SphinxSite(root / "site", Path(folder, "sphinx"))
            report("MyST-NB", time_sphinx(site, options.rounds), ours)
        if "stock" in options.rivals:
            course = run_course(Project(root), Project(root).pages())
            stock = write_stock_site(course, Path(folder, "stock"), execute=True)
            # It runs every block at the start and after any edit, so one round says enough.
            times = time_serve(stock, 1)
            report("stock", {"cold": times.pop("start"), **times}, ours)


if __name__ == "__main__":
    main()
