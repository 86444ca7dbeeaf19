"""Code and what it gave, as HTML. markdown-exec lays them out; our runner has done the running."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from markdown import Markdown

from coursekit.core.cache import digest
from coursekit.core.runner.display import as_terminal
from coursekit.core.runner.jobs import Output
from coursekit.features.elements import element, no_placeholders, text

CSS_PIXELS_PER_POINT = 4 / 3
# Where markdown-exec puts the source, for each of our layouts.
LAYOUTS = {"above": "above", "below": "below", "tabs": "tabbed-left"}
OUTPUT = "<!-- output -->"


def lay_out(
    code: str,
    output: str = "",
    *,
    language: str = "python",
    layout: str = "above",
    highlight: str = "",
    id_: str = "",
) -> str:
    """Highlighted code with the HTML of its output. Tabs need an `id_` of their own."""
    html = _laid_out(code, language, layout, highlight)
    # markdown-exec numbers its ids across pages, which a cached page could not repeat.
    return re.sub(r'(?<=")exec-\d+--(?=__tabbed)', f"{id_}-", html).replace(OUTPUT, output)


@lru_cache(maxsize=2048)  # An edit leaves most of a page's code as it was.
def _laid_out(code: str, language: str, layout: str, highlight: str) -> str:
    extra = {"hl_lines": highlight} if highlight else {}
    return _format(language, code, OUTPUT, html=True, source=LAYOUTS[layout], extra=extra)


def outputs_html(
    outputs: Sequence[Output], alts: tuple[str, ...] = (), root: str = "", *, markdown: bool = False
) -> Iterator[str]:
    for output, alt in with_alts(outputs, alts):
        if output.kind == "figure":
            yield _figure(output, alt, root)
        elif output.kind == "stdout" and markdown:
            html = _format("python", "", output.text)
            yield element("div", no_placeholders(html), class_="output-markdown")
        else:
            # A browser drops the first line break after <pre>, but not after <samp>.
            shown = _coloured(as_terminal(str(output)).removesuffix("\n"))
            yield element("pre", element("samp", shown), class_=f"output-{output.kind}")


def output_box(parts: Iterable[str]) -> str:
    inside = "".join(parts)
    return inside and element("div", inside, class_="example-output")


def with_alts(outputs: Sequence[Output], alts: tuple[str, ...]) -> Iterator[tuple[Output, str]]:
    """Each output, with the words that describe it if it is a figure."""
    unused = iter(alts)
    for output in outputs:
        is_figure = output.kind == "figure"
        yield output, next(unused, f"A figure. {output.name}".strip()) if is_figure else ""


def figure_files(outputs: Sequence[Output]) -> list[tuple[str, str]]:
    return [(_figure_path(output), output.text) for output in outputs if output.kind == "figure"]


def _figure_path(figure: Output) -> str:
    return f"assets/figures/{digest(figure.text)[:16]}.svg"


def _figure(figure: Output, alt: str, root: str) -> str:
    points = re.findall(r'(?:width|height)="([\d.]+)pt"', figure.text)[:2]
    width, height = (round(float(size) * CSS_PIXELS_PER_POINT) for size in points)
    size = {"width": width, "height": height}
    source = root + _figure_path(figure)
    return element("img", class_="figure", src=source, alt=alt, **size, loading="lazy")


def _coloured(printed: str) -> str:
    if "\x1b" not in printed:
        return text(printed)
    html = _format("python", "", printed, result="ansi")
    inside = html.partition("<code>")[2].rpartition("</code>")[0].removesuffix("\n")
    return no_placeholders("\n" * (len(printed) - len(printed.lstrip("\n"))) + inside)


def _format(language: str, code: str, output: str, **options: Any) -> str:
    from markdown_exec import base_format  # A build with every page cached skips this import.

    def run(*_: object, **__: object) -> str:
        return output

    options |= {"md": _parent(), "update_toc": False}
    return str(base_format(language=language, run=run, code=code, **options))


@cache
def _parent() -> Markdown:
    from markdown_exec import markdown_config

    names = ["pymdownx.superfences", "pymdownx.highlight", "pymdownx.tabbed"]
    markdown_config.save(names, {"pymdownx.tabbed": {"alternate_style": True}})
    return Markdown()
