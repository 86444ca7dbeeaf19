"""Directives whose code is in a file of snippets/, named after their id."""

from collections.abc import Iterable
from pathlib import Path

from coursekit.core.project import Project
from coursekit.reading.directives import Directive
from coursekit.reading.lines import Line


def snippet_path(directive: Directive, project: Project, name: str = "") -> Path:
    """The directive's own file, or the one of that name beside it."""
    folder = project.snippets / f"{directive.name}s"
    path = folder / (name or f"{directive.id.replace('-', '_')}.py")
    if not path.is_file():
        cause = f"this {directive.name} needs the file {project.name_of(path)}"
        raise directive.opening.error(cause)
    return path


def check_only_named(directive: Directive, taken: Iterable[str]) -> None:
    """For a directive that holds nothing but its id. `taken` are the page's earlier ones."""
    name, opening = directive.name, directive.opening
    directive.allow_options()
    if directive.id in taken:
        raise opening.error(f"this page already has the {name} '{directive.id}'")
    if any(not isinstance(node, Line) or node.text.strip() for node in directive.body):
        raise opening.error(f"the words of this {name} are in its file: leave this empty")


def line_to_blame(lines: list[Line], number: int, otherwise: str) -> Line:
    """The line of that number. If there is none, the first that starts with `otherwise`."""
    if 0 < number <= len(lines):
        return lines[number - 1]
    return next((line for line in lines if line.text.startswith(otherwise)), lines[0])
