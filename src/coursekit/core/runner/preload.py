"""Imported last by the fork server: work that each child would otherwise repeat."""

import gc
import sys

if "matplotlib.pyplot" in sys.modules:
    from matplotlib.figure import Figure

    from coursekit.core.runner.backend import as_svg

    figure = Figure()
    figure.subplots().set_title("Load the fonts")
    as_svg(figure)

if "sklearn" in sys.modules:
    from sklearn.utils.validation import check_array

    check_array([[0.0]])  # The first call reads the metadata of every installed package.

# The children share these pages of memory for as long as the collector leaves them alone.
gc.freeze()
