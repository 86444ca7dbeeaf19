"""Lines that remember where they came from."""

import io
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from coursekit.core.problems import Problem, SourceError
from coursekit.core.project import Project
from coursekit.reading.placeholders import RESERVED

CODE_SPAN = re.compile(r"(?<![`\\])(`+)(?!`)(?P<inside>.+?)(?<!`)\1(?!`)")


class Line(NamedTuple):
    file: str
    number: int
    text: str

    def problem(self, cause: str) -> Problem:
        return Problem(self.file, self.number, cause)

    def error(self, cause: str) -> SourceError:
        return SourceError(self.problem(cause))

    def saying(self, text: str) -> "Line":
        return Line(self.file, self.number, text)


def number_lines(file: str, text: str) -> list[Line]:
    if found := RESERVED.search(text):
        number = text.count("\n", 0, found.start()) + 1
        raise SourceError(Problem(file, number, f"remove the character U+{ord(found[0]):X}"))
    texts = text.removesuffix("\n").split("\n")
    return [Line(file, number, line) for number, line in enumerate(texts, 1)]


def decode(file: str, content: bytes) -> str:
    """With no byte-order mark, and with any system's line ends as "\\n"."""
    try:
        return io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        raise SourceError(Problem(file, number, "this is not UTF-8: save it as UTF-8")) from None


def read_lines(project: Project, path: Path) -> list[Line]:
    file = project.name_of(path)
    return number_lines(file, decode(file, project.read(path).content))


def join(lines: Iterable[Line]) -> str:
    return "".join(f"{line.text}\n" for line in lines)


def split_front_matter(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    rules = [index for index, line in enumerate(lines) if line.text.rstrip() == "---"]
    end = rules[1] + 1 if len(rules) > 1 and rules[0] == 0 else 0
    return lines[:end], lines[end:]
