"""The build proves every exercise. These are exercises that it must refuse."""

import pytest

from coursekit.core.project import HOME
from coursekit.features.exercises.mutants import mutants
from coursekit.features.exercises.trial import report
from tests.support.small_site import SmallSite

SOUND = (HOME / "snippets/exercises/guide_share_positive.py").read_text(encoding="utf-8")
PAGE = "/// exercise | a\n    title: A\n\nDo it.\n\nHint: Try.\n///\n"
RIGHT = "sum(labels) / len(labels)"


def problems(tmp_path, code, page=PAGE):
    return SmallSite(tmp_path, {"a": page}, {"snippets/exercises/a.py": code}).problems()


def test_a_sound_exercise(tmp_path):
    assert problems(tmp_path, SOUND) == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("return ___", f"return {RIGHT}", "this starter passes"),
        ("np.mean(labels)", "np.median(labels)", "this alternative fails"),
        ("labels.count(0) / len(labels)", RIGHT, "this mistake passes"),
        ("labels.count(0) / len(labels)", "sum(labels)", "this mistake gets another message"),
        (RIGHT, "1 / 0", "the solution gave ZeroDivisionError"),
        ("size(1, 12)", "size(0, 12)", "on share_positive([]) the solution gave ZeroDivisionError"),
        ("size(1, 12)", "size(1, 4)", "need 100 or more"),
        (
            RIGHT,
            "sum(labels) / max(1, len(labels) + 0 * 5)",
            "passes with the change '0 * 5 -> 0 * 6'",
        ),
        ("def cases", "EQUIVALENT = ['a -> b']\ndef cases", "take it out of EQUIVALENT"),
        ("def cases", "def calls", "checks could not be run"),
        ("# %% alternative", "# %% other", "unknown section 'other'"),
        ("# %% alternative", "# %% alternative two", "only a mistake has a name"),
        ("# %% alternative", "# %% solution\n# %% alternative", "at most 1 '# %% solution'"),
        ("# %% alternative", "# %% mistake\n\n# %% alternative", "open a mistake with a comment"),
        ("# %% starter", "x = 1\n# %% starter", "must start with a section"),
        ("# %% mistake\n# That is the count", "# That is the count", "needs 2 '# %% mistake'"),
    ],
)
def test_a_faulty_file(tmp_path, old, new, cause):
    assert old in SOUND
    found = problems(tmp_path, SOUND.replace(old, new))
    assert any(each.startswith("snippets/exercises/a.py:") and cause in each for each in found)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("| a", "| b", "needs the file snippets/exercises/b.py"), ("Hint:", "Tip:", "'Hint:'")],
)
def test_a_faulty_directive(tmp_path, old, new, cause):
    [problem] = problems(tmp_path, SOUND, PAGE.replace(old, new))
    assert problem.startswith("docs/a.md:1: ") and cause in problem


def test_a_file_with_a_few_drawn_calls_gets_hundreds(tmp_path):
    few = """def cases(rng):
    yield "share_positive([1, 1, 0])"
    for size in (5, 7, 9):
        yield f"share_positive({rng.integers(0, 2, size).tolist()})"
"""
    assert problems(tmp_path, SOUND[: SOUND.index("def cases")] + few) == []


def test_a_declared_mutant_may_pass_and_an_endless_one_is_ended(tmp_path):
    # With `n -= 1` changed to `n += 1`, this never ends.
    loop = "n = len(labels)\n    while n > 0:\n        n -= 1\n"
    loop += "    return sum(labels) / (len(labels) + n)"
    code = SOUND.replace(f"return {RIGHT}", loop)
    declared = "EQUIVALENT = ['len(labels) + n -> len(labels) - n']\ndef cases"
    assert problems(tmp_path, code.replace("def cases", declared)) == []


def test_each_kind_of_mutant():
    code = "def f(p, t, unused):\n    return max(p) >= -t + 0.5\nprint(f([1], 2 * 3, 0))"
    assert {each.name for each in mutants(code)} == {
        "max(p) >= -t + 0.5 -> max(p) > -t + 0.5",
        "max(p) >= -t + 0.5 -> max(p) <= -t + 0.5",
        "max(p) -> min(p)",
        "-t + 0.5 -> -t - 0.5",
        "-t + 0.5 -> -t + 0.55",
        "-t -> +t",
        "f ignores p",
        "f ignores t",
    }


def test_an_argument_that_the_cases_never_vary_is_found():
    spec = {
        "solution": "def f(p, t):\n    return p - t",
        "checks": "def cases(rng):\n    yield f'f({rng.number()}, 0.5)'",
        "mistakes": [],
    }
    assert report(spec, [], with_mutants=True)["survivors"] == ["f ignores t"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("mistake leak", "mistake", "name the fault"),
        ("mistake leak", "mistake wrong-column", "an earlier 'wrong-column' has another message"),
        (
            "slice(5, None)",
            "slice(5, None), fault='lek'",
            "no section is headed '# %% mistake lek'",
        ),
    ],
)
def test_a_faulty_file_on_the_real_library(tmp_path, old, new, cause):
    code = (HOME / "snippets/exercises/guide_credit_risk.py").read_text(encoding="utf-8")
    assert old in code
    table = (HOME / "docs/data/credit.csv").read_text(encoding="utf-8")
    files = {"snippets/exercises/a.py": code.replace(old, new), "docs/data/credit.csv": table}
    [problem] = SmallSite(tmp_path, {"a": PAGE}, files).problems()
    assert problem.startswith("snippets/exercises/a.py:") and cause in problem
