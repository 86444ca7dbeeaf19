"""What a page shows, in one real build."""

import shlex
import textwrap

import pytest

from tests.support.small_site import CONT, SmallSite, fence

TEXT = [
    "<script>alert(1)</script>",
    "__init__",
    '--8<-- "x"',
    "σ ≥ 0.5",
    "düşük",
    "```",
    "$x$",
    "&lt;",
]
ONE = fence("print('ran')")

PRINTS = {
    "separator": (fence('print(1, 2, sep=",")'), ["1,2"]),
    "main-guard": (fence('if __name__ == "__main__":\n    print("ran")'), ["ran"]),
    "text": (fence("\n".join(f"print({text!r})" for text in TEXT)), ["\n".join(TEXT)]),
    "blank-first-line": (fence(r"print('\n  a')"), ["\n  a"]),
    "descriptor": (fence("import os\nprint('a')\nos.write(1, b'b\\n')\nprint('c')"), ["a\nb\nc"]),
    "logging": (
        fence("import logging\nprint('a')\nlogging.warning('b')\nprint('c')"),
        ["a\nWARNING:root:b\nc"],
    ),
    "progress": (fence(r"print('step 10\rstep 2\x1b[K\nabc\rX')"), ["step 2\nXbc"]),
    "colour": (fence(r"print('\x1b[31m<red>\x1b[0m plain')"), ["<red> plain"]),
    "plain-exit": (fence("import sys\nprint('ran')\nif True:\n    sys.exit(0)"), ["ran"]),
    "remark": ("<!-- Examples below: all of them run -->\n" + ONE, ["ran"]),
    "commented-out": (f"<!-- draft\n{fence('1 / 0', 'hide')}{ONE}-->\n{ONE}", ["ran"]),
    "numbered": ("1. Step\n\n" + textwrap.indent(ONE, "    ") + "2. Next\n", ["ran"]),
    "placeholders": (fence(r"print('\ufdd0f0\ufdd1')"), ["\ufffdf0\ufffd"]),
    "commands": (
        '<!-- command -->\n```console\nuv run greet.py "a b" t.csv\n'
        "python -c \"open('made', 'w')\"\n```\n\n<!-- command: cont status=1 -->\n"
        "```console\npython -c 'import os; exit(str(sorted(os.listdir())))'\n```\n",
        ["['a b', 't.csv']", "['greet.py', 'made', 't.csv']"],
    ),
    "quoted-sign": (
        '<!-- command -->\n```console\npython greet.py ";" a\\|b  # <why>\n```\n',
        ["[';', 'a|b']"],
    ),
    "unmarked-command": ("```console\npython -c 'print(1)'\n```\n", []),
    "continued": (fence("x = 2") + "Prose.\n\n" + CONT + fence("print(x + 1)"), ["3"]),
    "admonition": ("!!! note\n\n" + textwrap.indent(ONE, "    "), ["ran"]),
    "tab": ('=== "Tab"\n\n' + textwrap.indent(ONE, "    "), ["ran"]),
    "list": ("- item\n\n" + textwrap.indent(ONE, "    "), ["ran"]),
    "quoted": ("````markdown\n```python\n1 / 0\n```\n````\n", []),
    "include": (fence('--8<-- "snippets/greet.py"', "args=\"a 'b c'\""), ["['a', 'b c']"]),
    "data": (fence("import os\nprint(os.listdir(), open('t.csv').read())"), ["['t.csv'] 1,2"]),
    "raises": (
        fence("print(1)\n1 / 0", "raises=ZeroDivisionError"),
        ["1", "ZeroDivisionError: division by zero"],
    ),
    "syntax-error": (fence("x = = 1", "raises=SyntaxError"), ["SyntaxError: invalid syntax"]),
    "warns": (
        fence("import warnings\nwarnings.warn('old')", "warns=UserWarning"),
        ["UserWarning: old"],
    ),
    "isolated": (
        fence("""
            import matplotlib as mpl, numpy as np
            np.set_printoptions(precision=1)
            mpl.rcParams["lines.linewidth"] = 9
        """)
        + fence("""
            import matplotlib as mpl, numpy as np
            print(np.array([0.123]), mpl.rcParams["lines.linewidth"])
        """),
        ["[0.123] 1.5"],
    ),
    "workers": (
        fence("""
            from concurrent.futures import ProcessPoolExecutor

            def square(x):
                return x * x

            if __name__ == "__main__":
                with ProcessPoolExecutor(2) as pool:
                    print(list(pool.map(square, [1, 2, 3])))
        """),
        ["[1, 4, 9]"],
    ),
}
PLOT = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.xlabel('x')\nplt.ylabel('y')\n"
OTHERS = {
    "order": fence("""
        import pprint, sys
        import pandas as pd
        print("first")
        sys.stdout.write("second\\n")
        pprint.pprint({"third": 3})
        pd.DataFrame({"fourth": [4]}).info()
        print("last")
    """),
    "silent": fence("x = 1"),
    "figure": fence(PLOT + "print('before')\nplt.show()\nprint('after')", 'alt="A <rising> line."'),
    "figure-without-alt": fence(PLOT + "plt.show()"),
    "figure-show": fence(PLOT + "plt.gcf().show()"),
    "table": fence(r"print('| a | b |\n|---|---|\n| 1 | **2** |')", "markdown"),
    "folded": fence("print('ran')", "fold slow"),
    "below": fence("print('ran')", "layout=below"),
    "tabs": fence("print('ran')", "layout=tabs") + fence("print('too')", "layout=tabs"),
    "tool": fence('--8<-- "snippets/greet.py"', "download"),
    "value-places": fence("x = '\"<b>*'")
    + "<div>`#!value x`</div>\n\n<figure><figcaption>`#!value x`</figcaption></figure>\n\n"
    + '![a `#!value x`](data/t.csv) [b](text.md "c `#!value x`")\n',
    "material": "A note[^1], ++ctrl+c++.\n\n- [x] Done\n\n[^1]: The note.\n",
    "hidden": fence("secret = 1") + CONT + fence("assert secret\nprint('shown')", "hide"),
    "options": fence("a = 1\nb = 2", 'title="A <b>title" highlight="2"'),
    "values": fence("""
        import random
        items, tag = [1, 2, 3], "<i>*x*"
        random.seed(0)

        def take():
            return items.pop()
    """)
    + "`#!value items.pop()` `#!value take()` `#!value 2 / 3:.2f` `#!value tag`"
    + " `#!value random.random() < 1`\n\n"
    + CONT
    + fence("print(items, random.random() == random.Random(0).random())"),
    "maths": "So $z < 1$ and\n\n$$\n\\begin{aligned} a &= b \\\\ c &= d \\end{aligned}\n$$\n",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    pages = {name: text for name, (text, _) in PRINTS.items()} | OTHERS
    files = {
        "snippets/greet.py": "import sys\n\nprint(sys.argv[1:])\n",
        "docs/data/t.csv": "1,2",
        "docs/data/unnamed.csv": "3,4",
    }
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    return SmallSite(tmp_path_factory.mktemp("a site"), pages, files).built(**ascii_locale)


@pytest.mark.parametrize("name", PRINTS)
def test_page_shows_what_was_printed(site, name):
    assert site.outputs(name) == PRINTS[name][1]


def test_every_way_of_printing_is_shown_in_order(site):
    [output] = site.outputs("order")
    places = [output.index(word) for word in ("first", "second", "third", "fourth", "last")]
    assert places == sorted(places)


def test_printed_markup_stays_text(site):
    assert site.page("text").select("script, .maths") == []


def test_a_silent_block_has_no_output_box(site):
    assert site.page("silent").select_one("course-example code").get_text() == "x = 1\n"
    assert site.page("silent").select(".example-output") == []


@pytest.mark.parametrize("name", ["admonition", "tab", "list"])
def test_a_nested_block_stays_nested_and_loses_the_indent(site, name):
    example = site.page(name).select_one(":is(.admonition, .tabbed-block, li) course-example")
    assert example["data-code"] == "print('ran')\n"


def test_a_figure_stands_where_it_was_shown(site):
    before, image, after = site.page("figure").select_one(".example-output").children
    assert (before.get_text(), image["alt"], after.get_text()) == (
        "before",
        "A <rising> line.",
        "after",
    )
    assert "<svg" in (site.root / "site/figure" / image["src"]).read_text(encoding="utf-8")


def test_a_figure_without_alt_is_described_by_its_labels(site):
    assert "y against x" in site.page("figure-without-alt").img["alt"]


def test_a_hidden_block_shows_only_its_output(site):
    assert site.outputs("hidden") == ["shown"]
    assert "assert" not in str(site.page("hidden"))


def test_title_and_highlight(site):
    page = site.page("options")
    assert page.select_one(".example-bar b").get_text() == "A <b>title"
    assert page.select_one(".hll").get_text() == "b = 2"


def test_values_are_text_and_change_nothing(site):
    values = [value.get_text() for value in site.page("values").select(".value")]
    assert values == ["3", "3", "0.67", "<i>*x*", "True"]
    assert site.outputs("values") == ["[1, 2, 3] True"]


def test_a_data_file_is_offered_for_download(site):
    link = site.page("data").select_one("a[download]")
    assert (site.root / "site/data" / link["href"]).read_text() == "1,2"


def test_maths_is_rendered_at_build_time(site):
    assert len(site.page("maths").select(".maths .katex math")) == 2


def test_the_build_shows_its_progress(site):
    assert "Running" in site.log


def test_colour_is_shown(site):
    assert site.page("colour").select_one("samp .-Color-Red").get_text() == "<red>"


def test_nothing_in_a_comment_is_published(site):
    assert "draft" not in str(site.page("commented-out"))


def test_a_block_in_a_numbered_list_keeps_it_one_list(site):
    assert len(site.page("numbered").select("ol")) == 1


def test_a_figure_may_show_itself(site):
    assert len(site.page("figure-show").select("img.figure")) == 1


def test_output_may_be_markdown(site):
    assert site.page("table").select_one(".output-markdown td strong").get_text() == "2"


def test_layouts(site):
    folded = site.page("folded")
    assert folded.select("details:not([open]) .highlight") and not folded.select("details samp")
    assert "may run for a minute" in folded.select_one(".example-bar").get_text()
    assert site.page("below").select(".example-output + .highlight")
    ids = [tab["id"] for tab in site.page("tabs").select(".tabbed-set input")]
    assert len(set(ids)) == 4 and not any(id_.startswith("exec") for id_ in ids)


def test_a_tool_is_folded_and_can_be_downloaded(site):
    link = site.page("tool").select_one("course-example[data-download]:has(details) a[download]")
    assert "sys.argv" in (site.root / "site/tool" / link["href"]).read_text()


def test_the_command_above_a_script_gives_the_arguments_that_it_was_run_with(site):
    shown = site.page("include").select_one(".example-bar code").get_text()
    assert shlex.split(shown) == ["python", "greet.py", "a", "b c"]


def test_a_value_is_text_in_html_and_in_attributes(site):
    page = site.page("value-places")
    assert [value.get_text() for value in page.select(".value")] == ['"<b>*'] * 2
    assert (page.img["alt"], page.select_one("p a[title]")["title"]) == ('a "<b>*', 'c "<b>*')


def test_footnotes_keys_and_task_lists(site):
    page = site.page("material")
    assert "The note." in page.select_one(".footnote").get_text()
    assert page.select("kbd") and page.select(".task-list input[checked]")
