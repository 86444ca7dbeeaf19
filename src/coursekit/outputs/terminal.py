"""A page as plain text with its results filled in, for reading in a terminal."""

from collections.abc import Iterable, Iterator

from coursekit.core.runner.display import as_terminal
from coursekit.features.interface import Cell, Fold, Piece, Run
from coursekit.features.layout import with_alts
from coursekit.outputs.plain import flatten


def plain_text(pieces: Iterable[Piece], run: Run) -> str:
    return "\n".join(_lines(pieces, run))


def _lines(pieces: Iterable[Piece], run: Run) -> Iterator[str]:
    for piece, _ in flatten(pieces, run):
        if isinstance(piece, Fold):
            yield from ["", f"[{piece.summary}]", *_lines(piece.pieces, run)]
        elif isinstance(piece, Cell):
            yield from _cell(piece)
        else:
            yield run.fill(piece).replace("<br>", "\n")


def _cell(cell: Cell) -> Iterator[str]:
    yield f"```python\n{cell.code}```"
    for output, alt in with_alts(cell.outputs, cell.alts):
        said = f"[figure: {alt}]" if alt else as_terminal(str(output))
        yield from (f"| {line}" for line in said.splitlines())
