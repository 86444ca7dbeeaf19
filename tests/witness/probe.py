"""Runs in the fresh interpreter, and prints what a page would show beside the printed text."""

import hashlib
import re
import sys
from html import unescape

from coursekit.core.runner.display import run_cell
from coursekit.core.runner.expressions import evaluate

VALUES = "\n-- values --\n"


class WithoutPandas:
    """Code that does not ask for pandas must run for a reader who has not installed it.

    scikit-learn imports pandas wherever it can, which takes a sixth of a short example's time.
    """

    @staticmethod
    def find_spec(name, *_):
        if name == "pandas":
            raise ModuleNotFoundError("this code needs pandas, but never names it", name=name)


def figure_line(svg):
    return f"[figure {hashlib.sha256(svg.encode()).hexdigest()[:12]}]\n"


def replay(blocks, namespace):
    """Each block is its code, whether it is a lab's cell, and the expressions quoted below it."""
    if not any(re.search("pandas|as_frame", code) for code, _, _ in blocks):
        sys.meta_path.insert(0, WithoutPandas)
    values = []
    try:
        for code, is_cell, expressions in blocks:
            try:
                _run(code, is_cell, namespace)
            finally:
                values += [evaluate(expression, namespace) for expression in expressions]
    finally:
        print(VALUES + "".join(f"{value}\n" for value in values), end="")


def _run(code, is_cell, namespace):
    if not is_cell:
        try:
            exec(compile(code, namespace["__file__"], "exec"), namespace)
        except SystemExit as ending:
            if ending.code:
                raise
    elif shown := run_cell(code, namespace["__file__"], namespace):
        print(unescape(re.sub(r"<[^>]*>", " ", shown.table)) or shown.text)
