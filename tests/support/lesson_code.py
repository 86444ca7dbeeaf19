"""The course's own code, loaded into the test's process to compare it with other calculations."""

import ast
import runpy
from functools import cache

import pytest

from coursekit.core.project import Project
from tests.support.explainers import KIT_PATH, NUMBER, as_number


def functions_in(blocks):
    """The functions of these blocks by name, without running their experiments."""
    code = ast.parse("\n".join(block.code for block in blocks))
    kinds = ast.Import, ast.ImportFrom, ast.FunctionDef
    code.body = [node for node in code.body if isinstance(node, kinds)]
    names = {}
    exec(compile(code, "<page>", "exec"), names)
    return names


@cache
def run_explainer(name):
    """The variables of its file."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(Project().docs / "data")
        patch.syspath_prepend(KIT_PATH.parent)
        return runpy.run_path(str(KIT_PATH.with_name(f"{name}.py")))


def numbers_of(name, /, **setting):
    """Those of the explainer's sentence at this setting."""
    sentence = run_explainer(name)["draw"].draw(**setting)[0]
    return [as_number(text) for text in NUMBER.findall(sentence)]
