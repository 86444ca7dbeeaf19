"""A lesson as HTML.

Python-Markdown sees only prose. Each item and value reaches it as a placeholder, and must come
out exactly once, as content. The Markdown inside items goes along after the page's own, in
fragments, so that one conversion resolves and checks every link.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from html import escape, unescape

from markdown import Extension, Markdown

from coursekit.core.cache import Store
from coursekit.core.problems import Problem
from coursekit.core.runner.jobs import Results
from coursekit.course.lesson import Lesson
from coursekit.features.elements import element, text
from coursekit.features.interface import ScreenOnly
from coursekit.features.maths.katex import render_maths
from coursekit.features.registry import feature_of
from coursekit.outputs.code_lines import mark_lines
from coursekit.reading.comments import Comment
from coursekit.reading.lines import Line
from coursekit.reading.nodes import Item, Node, indent_of
from coursekit.reading.placeholders import START, VALUE, Placeholders

ITEM, FRAGMENT, DIVIDER = map(Placeholders, "ifd")
INLINE = Placeholders("p")(0)  # In front of a line, so that "1." or ">" opens no block.
END_OF_PROSE = DIVIDER(0)
TAG = r"""<[a-zA-Z](?:"[^"]*"|'[^']*'|[^'">])*>"""
NO_PLACE_FOR_A_VALUE = re.compile(
    r"<(h[1-6]|code|pre|script|style|svg|select|textarea)\b.*?</\1>"
    r'|<(span|div) class="arithmatex">.*?</\2>',
    re.DOTALL,
)
Cells = list[dict[str, object]]


class HtmlPage:
    """Give `markdown` to Python-Markdown, and what comes back to `finish`."""

    def __init__(
        self, lesson: Lesson, results: Results, root: str, cells_html: Callable[[Cells], list[str]]
    ) -> None:
        self.lesson, self.run, self.root = lesson, lesson.run(results), root
        self.notebook_cells = cells_html
        self.problems: list[Problem] = []
        self._items: list[Item] = []
        self._item_html: dict[int, str] = {}
        self._fragments: dict[str, int] = {}
        parts = [self._source(lesson.nodes)]
        for index, fragment in enumerate([*self._fragments, ""]):
            parts += [DIVIDER(index), fragment]
        self.markdown = "\n\n".join(parts)

    def blocks(self, nodes: Sequence[Node]) -> str:
        return self._fragment(self._source(nodes))

    def inline(self, markdown: str) -> str:
        return self._fragment(f"{INLINE} {markdown}")

    def finish(self, html: str) -> str:
        self._refuse_typed_code(html)
        html = render_maths(self._with_values(html), self._store, self._bad_maths)
        self._check_items(html)
        prose, *pieces = re.split(rf"\s*<p>{DIVIDER.pattern.pattern}</p>\s*", html)
        fragments = dict(zip(map(int, pieces[::2]), pieces[1::2], strict=True))
        if len(fragments) != len(self._fragments) + 1:
            self.problems.append(self.lesson.problem_near("<", "an HTML tag is never closed"))

        def assembled(part: str) -> str:
            part = re.sub(rf"(?s)\A<p>{INLINE} ?(.*)</p>\Z", r"\1", part)
            return re.sub(rf"<p>{ITEM.pattern.pattern}</p>", lambda m: item(int(m[1])), part)

        def item(index: int) -> str:
            own = self._item_html[index]
            return FRAGMENT.replace(own, lambda number: assembled(fragments.get(number, "")))

        footnotes = fragments.get(len(self._fragments), "")
        return mark_lines(assembled(prose + footnotes))

    @property
    def _store(self) -> Store:
        return Store(self.lesson.project.cache / "markup")

    def _source(self, nodes: Sequence[Node]) -> str:
        lines = []
        for node in nodes:
            if isinstance(node, Line):
                lines.append(node.text)
            elif not isinstance(node, Comment):
                index = len(self._items)
                self._items.append(node)
                self._item_html[index] = self._html_of(node)
                lines += ["", indent_of(node) + ITEM(index), ""]
        return "\n".join(lines)

    def _html_of(self, item: Item) -> str:
        if isinstance(item, ScreenOnly):
            return item.html(self)
        return feature_of(item).html(item, self)

    def _fragment(self, markdown: str) -> str:
        return FRAGMENT(self._fragments.setdefault(markdown, len(self._fragments)))

    def _check_items(self, html: str) -> None:
        counts = Counter(ITEM.indices(html))
        as_code = ITEM.indices("".join(re.findall(r"(?s)<pre\b.*?</pre>", html)))
        for index, item in enumerate(self._items):
            if index in as_code:
                self.problems.append(item.opening.problem("this fence is indented too far"))
            elif counts[index] != 1 or f"<p>{ITEM(index)}</p>" not in html:
                cause = (
                    "Markdown did not take this as a block of its own. Close any HTML tag above"
                    " it, or give that tag the attribute markdown"
                )
                self.problems.append(item.opening.problem(cause))

    def _refuse_typed_code(self, html: str) -> None:
        """Every fence is an item, so any listing here was indented or typed as HTML."""
        for listing in re.findall(r"(?s)<pre\b.*?</pre>", html):
            if not ITEM.indices(listing):
                first = unescape(re.sub(r"<[^>]*>", "", listing)).strip().split("\n")[0]
                cause = "indented code is never run: use a ```python fence, or indent this less"
                self.problems.append(self.lesson.problem_near(first.split(START)[0], cause))

    def _with_values(self, html: str) -> str:
        given = Counter(VALUE.indices(self.markdown))
        shown = Counter(VALUE.indices(NO_PLACE_FOR_A_VALUE.sub("", html)))
        cause = "a `#!value` belongs in running text, not in a heading, maths or code"
        self.problems += [self.lesson.values[index].line.problem(cause) for index in given - shown]
        html = NO_PLACE_FOR_A_VALUE.sub(lambda found: VALUE.pattern.sub("?", found[0]), html)

        def replace(found: re.Match[str]) -> str:
            if found[1] is None:
                return VALUE.replace(found[0], lambda index: escape(self.run.values[index]))
            value = self.run.values[int(found[1])]
            return element("span", text(value), class_="value", data_n=found[1])

        return re.sub(f"{VALUE.pattern.pattern}|{TAG}", replace, html)

    def _bad_maths(self, tex: str, cause: str) -> None:
        self.problems.append(self.lesson.problem_near(tex.strip().split("\n")[0], cause))


class CustomElements(Extension):
    """A `course-` tag that stands alone on its line is a block, which no paragraph should wrap."""

    def __init__(self, markdown: str) -> None:
        super().__init__()
        self.names = re.findall(r"(?m)^<(course-[\w-]+)[^>]*>(?:</\1>)? *$", markdown)

    def extendMarkdown(self, md: Markdown) -> None:
        md.block_level_elements += self.names
