"""Commands with their real output."""

from collections.abc import Iterator

from coursekit.core.problems import Problem
from coursekit.core.runner.jobs import StepResult
from coursekit.features.console.parser import Commands, read
from coursekit.features.elements import element
from coursekit.features.interface import Feature, Page, Piece, Run
from coursekit.features.layout import lay_out, output_box, outputs_html
from coursekit.features.leaks import leak_in
from coursekit.reading.lines import Line


def _ran(commands: Commands, run: Run) -> Iterator[tuple[Line, StepResult]]:
    """After one that failed, the rest have no result."""
    steps = run.results[commands.workspace.job][commands.start :]
    return zip(commands.lines, steps, strict=False)


def problems(commands: Commands, run: Run) -> Iterator[Problem]:
    for line, step in _ran(commands, run):
        if step.failure:
            said = "".join(f": {last}" for last in step.stdout.splitlines()[-1:])
            yield line.problem(step.stopped or step.failure.removeprefix("SystemExit: ") + said)
        elif leak := leak_in(step.stdout):
            yield line.problem(f"the command {leak}")


def html(commands: Commands, page: Page) -> str:
    parts = (
        lay_out(line.text, output_box(outputs_html(step.of_kind("stdout"))), language="shell")
        for line, step in _ran(commands, page.run)
    )
    return element("div", *parts, class_="command", data_line=commands.opening.number)


def plain(commands: Commands, run: Run) -> Iterator[Piece]:
    for line, step in _ran(commands, run):
        yield from ["", "````console", f"$ {line.text}", *step.stdout.splitlines(), "````", ""]


FEATURE = Feature(
    Commands, read, html, plain, jobs=lambda commands: [commands.workspace.job], problems=problems
)
