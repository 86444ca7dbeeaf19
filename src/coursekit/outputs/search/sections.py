"""Cutting a page's HTML into the sections that search can lead to."""

import re
from dataclasses import dataclass, field
from html import escape
from html.parser import HTMLParser

from coursekit.outputs.search.formulas import formula_text

# KaTeX writes each formula twice: as MathML, then as nested spans for the eye.
MATHML = re.compile(r"<math\b.*?</math>", re.DOTALL)
# Most of a page's tags only colour its code, and the parser is slow.
LISTING, SPAN = re.compile(r"<pre\b.*?</pre>", re.DOTALL), re.compile(r"</?span\b[^>]*>")
HEADINGS = ("h1", "h2", "h3")
VOID = ("br", "col", "hr", "img", "input", "source", "wbr")
INLINE = ("a", "abbr", "b", "code", "em", "i", "kbd", "span", "strong", "sub", "sup", "wbr")
UNREAD_TAGS = ("button", "script", "style", "svg")
UNREAD_CLASSES = {"headerlink", "katex-html", "footnote-ref", "footnote-backref", "practice-kind"}
AROUND = {"sup": ("^(", ")"), "td": ("", " · "), "th": ("", " · ")}


@dataclass
class Section:
    anchor: str = ""
    title: str = ""
    text: str = ""
    code: str = ""  # Listings and their output.
    bold: str = ""  # A term is bold where it is defined.
    links: list[str] = field(default_factory=list)


def read_sections(html: str) -> list[Section]:
    """The first is the top of the page, which has no anchor."""
    html, reader = LISTING.sub(lambda found: SPAN.sub("", found[0]), html), _Reader()
    reader.feed(MATHML.sub(lambda found: escape(formula_text(found[0])), html))
    reader.close()
    for section in reader.sections:
        for name in ("title", "text", "code", "bold"):
            setattr(section, name, " ".join(getattr(section, name).split()))
    return reader.sections


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sections = [Section()]
        # Each open element, with the fields of the section that its text goes to.
        self.open: list[tuple[str, tuple[str, ...]]] = [("", ("text",))]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given, fields = dict(attrs), self.open[-1][1]
        classes = set((given.get("class") or "").split())
        excluded = "data-search-exclude" in given and "maths" not in classes
        if not fields or excluded or tag in UNREAD_TAGS or classes & UNREAD_CLASSES:
            fields = ()
        elif tag in HEADINGS and (anchor := given.get("id")):
            if tag != "h1" or self.sections[0].title:
                self.sections.append(Section(anchor))
            fields = ("title",)
        elif tag == "pre" or "dataframe" in classes:
            fields = ("code",)
        elif tag in ("strong", "dt") and fields == ("text",):
            self.sections[-1].bold += " | "
            fields = ("text", "bold")
        elif tag == "a":
            self.sections[-1].links.append(given.get("href") or "")
        if tag not in VOID:
            self.open.append((tag, fields))
        self.handle_data(AROUND.get(tag, ("", ""))[0] if tag in INLINE else " ")

    def handle_endtag(self, tag: str) -> None:
        if any(tag == name for name, _ in self.open):
            self.handle_data(AROUND.get(tag, ("", "" if tag in INLINE else " "))[1])
            while self.open.pop()[0] != tag:
                pass

    def handle_data(self, data: str) -> None:
        section = self.sections[-1]
        for name in self.open[-1][1]:
            setattr(section, name, getattr(section, name) + data)
