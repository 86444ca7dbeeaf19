"""Ten times the pages: `uv run python -m benchmarks.scale`."""

import json
import re
import shutil
import statistics
import tempfile
from pathlib import Path

import yaml

from benchmarks.build_speed import time_serve
from benchmarks.builds import Cost, build, copy_course, summary
from coursekit.core.project import HOME, Project

TIMES = 10
ANCHOR = r"#(quiz|drill|exercise|challenge|explainer)-[\w-]+(?=\))"
ROUNDS = 3  # A cold build runs once.


def add_copy(root: Path, name: str) -> None:
    """Every page again, with ids and code of its own, so that nothing is shared in the cache."""
    shutil.copytree(HOME / "docs", root / "docs" / name)
    for page in Project().pages():
        text = page.read_text(encoding="utf-8")
        text = re.sub(r"(?m)^(# )?(/// \w+ \| \S+)", rf"\1\2-{name}", text)
        text = re.sub(r"(?m)^( *)```python\n", rf"\g<0>\1# {name}\n", text)
        text = re.sub(r"(?m)^# %%\n", rf"\g<0># {name}\n", text)
        text = re.sub(r"<!-- listing: .*-->", "", text)  # Or each copy would list all ten.
        text = re.sub(ANCHOR, rf"\g<0>-{name}", text)
        (root / "docs" / name / page.relative_to(HOME / "docs")).write_text(text, encoding="utf-8")
    for script in (HOME / "snippets").glob("*/*.py"):
        code = script.read_text(encoding="utf-8") + f"# {name}\n"
        code = code.replace("\n# %%", f"\n# {name}\n# %%")
        copy = root / script.relative_to(HOME).with_stem(f"{script.stem}_{name}")
        copy.write_text(code, encoding="utf-8")


def multiplied(root: Path) -> Path:
    copy_course(root)
    settings = (root / "mkdocs.yml").read_text(encoding="utf-8")
    nav = yaml.safe_load(settings[settings.index("\nnav:") :])["nav"]
    for number in range(1, TIMES):
        add_copy(root, name := f"copy{number}")
        moved = re.sub(r'"([\w/-]+\.(?:md|py))"', rf'"{name}/\1"', json.dumps(nav))
        settings += "".join(f"  - {json.dumps(entry)}\n" for entry in json.loads(moved))
    (root / "mkdocs.yml").write_text(settings, encoding="utf-8")
    return root


def html_megabytes(root: Path) -> float:
    return sum(path.stat().st_size for path in (root / "site").rglob("*.html")) / 1e6


def report(what: str, one: list[float], ten: list[float], unit: str) -> None:
    growth = statistics.median(ten) / statistics.median(one)
    print(f"{what}: {summary(one, unit)} to {summary(ten, unit)}, {growth:.1f} times", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        sites = copy_course(Path(folder, "one")), multiplied(Path(folder, "ten"))
        for case, rounds in (("cold", 1), ("warm", ROUNDS)):
            pairs = [[build(root, cold=case == "cold") for root in sites] for _ in range(rounds)]
            for field, unit in zip(Cost._fields, ("s", "MB"), strict=True):
                one, ten = ([getattr(pair[side], field) for pair in pairs] for side in (0, 1))
                report(case, one, ten, unit)
        report("HTML", [html_megabytes(sites[0])], [html_megabytes(sites[1])], "MB")
        small, large = (time_serve(root, ROUNDS) for root in sites)
        for what in small:
            report(f"serve, {what}", small[what], large[what], "s")


if __name__ == "__main__":
    main()
