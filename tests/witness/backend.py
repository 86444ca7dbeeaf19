"""The build's matplotlib backend, printing a line for each figure. matplotlib loads it by name."""

import sys

from coursekit.core.runner.backend import FigureCanvas, on_show

__all__ = ["FigureCanvas"]

# A command's own process has no probe, and a page does not show the figures of a command.
if probe := sys.modules.get("tests.witness.probe"):
    on_show.append(lambda svg, _: print(probe.figure_line(svg), end=""))
