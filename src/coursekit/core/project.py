"""Where a course keeps its files."""

import hashlib
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

import platformdirs

PACKAGE = Path(__file__).parents[1]
# A wheel carries the course inside the package; a checkout has it two folders up.
INSTALLED = (PACKAGE / "content").is_dir()
HOME = PACKAGE / "content" if INSTALLED else PACKAGE.parents[1]
WEB = HOME / "web"
LABS = ("lab-*.py", "lab-*.ipynb")

Found = TypeVar("Found")


@dataclass(frozen=True)
class Source:
    """A file as it was when the build read it."""

    path: Path
    digest: str
    content: bytes = field(repr=False, compare=False)

    @property
    def name(self) -> str:
        return self.path.name


Look = tuple[Callable[[Path], Any], Path]  # A way to look at the disk, and where.


@dataclass(frozen=True)
class Project:
    """Each file is read once, so a build sees one version of it. `again` starts the next build."""

    root: Path = HOME
    _seen: dict[Look, Any] = field(default_factory=dict, repr=False, compare=False)
    _used: dict[Look, Any] = field(default_factory=dict, repr=False, compare=False)

    def read(self, path: Path) -> Source:
        return self._use(_read, path)

    def files_in(self, folder: Path) -> list[Path]:
        return self._use(_list, folder)

    def for_page(self) -> "Project":
        """Shares what has been read, and keeps its own record of what it was asked for."""
        return Project(self.root, self._seen)

    def again(self) -> "Project":
        self._seen.clear()
        return self.for_page()

    def is_current(self) -> bool:
        """Whether this build finds everything as it was when it was asked for."""
        try:
            return all(self._look(*look) == found for look, found in self._used.items())
        except OSError:
            return False

    def _use(self, how: Callable[[Path], Found], path: Path) -> Found:
        found = self._used[how, path] = self._look(how, path)
        return found

    def _look(self, how: Callable[[Path], Found], path: Path) -> Found:
        if (how, path) not in self._seen:
            self._seen[how, path] = how(path)
        return cast(Found, self._seen[how, path])

    @property
    def docs(self) -> Path:
        return self.root / "docs"

    @property
    def snippets(self) -> Path:
        return self.root / "snippets"

    @property
    def cache(self) -> Path:
        if chosen := os.environ.get("COURSE_CACHE"):
            return Path(chosen)
        if INSTALLED and self.root == HOME:
            return platformdirs.user_cache_path("classification-by-example")
        return self.root / ".cache"

    def pages(self) -> list[Path]:
        """Every Markdown page and every lab."""
        return sorted(path for name in ("*.md", *LABS) for path in self.docs.rglob(name))

    @cached_property
    def data_files(self) -> list[Path]:
        return self.files_in(self.docs / "data")

    def data_named_in(self, text: str) -> tuple[Source, ...]:
        return tuple(self.read(path) for path in self.data_files if names(text, path.name))

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()


def _read(path: Path) -> Source:
    content = path.read_bytes()
    return Source(path, hashlib.sha256(content).hexdigest(), content)


def _list(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.is_file())


def names(text: str, name: str) -> bool:
    """Whether the text holds the whole name: phone_churn.csv does not name churn.csv."""
    return name in text and bool(re.search(rf"(?<![\w-]){re.escape(name)}(?!\w)", text))
