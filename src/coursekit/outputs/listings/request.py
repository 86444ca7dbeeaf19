"""What a listing is made from."""

import posixpath
import re
from dataclasses import dataclass
from functools import cache

from coursekit.course.course import Course
from coursekit.course.outline import Chapter
from coursekit.outputs.plain import as_text
from coursekit.reading.lines import Line
from coursekit.reading.placeholders import VALUE

LINK = re.compile(r"(?<=\]\()(?:[\w./-]+\.(?:md|py|ipynb|csv)(?=[#)])|(?=#))")
_relative = cache(posixpath.relpath)


@dataclass(frozen=True)
class Request:
    line: Line
    page: str  # The page that asks, by its path under docs/.
    words: list[str]
    course: Course
    chapters: list[Chapter]

    def path_to(self, file: str) -> str:
        return _relative(file, posixpath.dirname(self.page) or ".")

    def link(self, chapter: Chapter, anchor: str = "", text: str = "") -> str:
        return f"[{text or chapter.lesson.title}]({self.path_to(chapter.page)}{anchor})"

    def fill(self, chapter: Chapter, markdown: str) -> str:
        """Markdown taken from a chapter, with its values as text and its links still right."""

        def from_here(link: re.Match[str]) -> str:
            target = posixpath.join(posixpath.dirname(chapter.page), link[0])
            return self.path_to(target if link[0] else chapter.page)

        markdown = LINK.sub(from_here, markdown)
        values, results = chapter.lesson.values, self.course.results
        return VALUE.replace(markdown, lambda index: as_text(values[index].text(results)))
