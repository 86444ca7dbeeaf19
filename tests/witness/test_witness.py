"""The witness must be able to fail: run it on pages that the build accepts and it should not."""

import os
import subprocess
import sys

import pytest

from coursekit.core.project import HOME
from tests.support.small_site import CONT, SmallSite, fence

SCATTER = """
    import matplotlib.pyplot as plt
    import numpy as np

    plt.plot(np.random.default_rng({}).random(5))
    plt.show()
"""
TABLE = """
    import random

    print("| a |\\n|---|\\n|", {}, "|")
"""
COMMAND = '<!-- command -->\n```console\npython -c "print({})"\n```\n\n'
FAULTS = {
    "unseeded": (fence("import random\n\nprint(random.random())"), "line 1"),
    "set-order": (fence("print({*'abcdefghijklmnop'})"), "line 1"),
    "unseeded-value": (fence("import random") + "`#!value random.random()`\n", "line 1"),
    "set-order-value": (fence("x = {*'abcdefghijklmnop'}") + "`#!value ''.join(x)`\n", "line 1"),
    "unseeded-figure": (fence(SCATTER.format(""), 'alt="Dots."'), "line 2"),
    "unseeded-table": (fence(TABLE.format("random.random()"), "markdown"), "line 2"),
    "unseeded-command": (COMMAND.format("id(print) + hash('a')"), "solutions_and_commands"),
    "error-text": (fence("import os\n\nraise KeyError(os.getpid())", "raises=KeyError"), "line 2"),
    "unnamed-pandas": (fence('print(__import__("pan" + "das").Series([7]).sum())'), "line 1"),
    "shell": ("```bash\necho hello\n```\n", "line 1"),
    "tilde-quote": ("~~~markdown\n```python\nx = 1\n```\n~~~\n", "same_blocks_everywhere"),
    "typed-number": (fence("print(0.731)") + "It is 0.732.\n", "house_style"),
    "typed-percentage": (fence("print(0.731)") + "It is 73.2%.\n", "house_style"),
    "typed-output": (fence("x = 1") + "```text\n1\n```\n", "house_style"),
    "open-maths": ("So $1 - p for a share.\n", "house_style"),
    "unindented-box": ("!!! note\nText.\n", "house_style"),
    "unused-import": (fence("import os"), "house_style"),
    "helper-package": (fence("import coursekit\n\nprint(coursekit.__name__)"), "house_style"),
}
SOUND = (
    fence("x = 0.731")
    + CONT
    + fence('if __name__ == "__main__":\n    print(x)')
    + "It is 0.731, or 73.1%, and others found 0.25.\n<!-- cited: 0.25 from a book -->\n"
    + "It holds `#!value x`.\n\n"
    + fence(SCATTER.format(0), 'alt="Dots."')
    + fence(TABLE.format("random.Random(0).randint(-9, -1)"), "markdown")
    + COMMAND.format("1 + 1")
    + f"<!--\n{fence('1 / 0', 'hide')}-->\n"
)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    pages = {name: text for name, (text, _) in FAULTS.items()} | {"sound": SOUND}
    SmallSite(root, pages, {"pytest.ini": "[pytest]\n"})
    return witness(root)


def witness(root):
    command = [sys.executable, "-m", "pytest", "-p", "tests.witness.plugin", "-v"]
    environment = {**os.environ, "PYTHONPATH": str(HOME)}
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
    return done.stdout


@pytest.mark.parametrize("name", FAULTS)
def test_fault_fails(report, name):
    item = f"docs/{name}.md::{FAULTS[name][1]}"
    assert f"{item} FAILED" in report or f"{item} ERROR" in report, report
    assert f"docs/{name}.md::builds PASSED" in report


def test_a_sound_page_passes(report):
    outcomes = [line for line in report.splitlines() if line.startswith("docs/sound.md::")]
    assert len(outcomes) == 7
    assert all("PASSED" in outcome for outcome in outcomes), report


def test_it_reads_the_built_page_and_not_the_builds_results(tmp_path):
    """A hook changes the HTML after the results are right."""
    hook = "def on_post_page(html, **_):\n    return html.replace('<samp>42', '<samp>43')\n"
    site = SmallSite(tmp_path, {"a": fence("print(6 * 7)")}, {"pytest.ini": "", "hook.py": hook})
    site.write("course.yml", (tmp_path / "course.yml").read_text() + "hooks: [hook.py]\n")
    assert "docs/a.md::line 1 FAILED" in witness(tmp_path)
