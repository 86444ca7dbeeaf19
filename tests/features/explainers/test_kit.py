import runpy

import numpy as np

from tests.support.explainers import KIT_PATH

View = runpy.run_path(str(KIT_PATH))["View"]
GRID = np.linspace(-1, 1, 201)


def drawn(view):
    columns = view.layers[0].columns
    return np.column_stack([columns["x"], columns["y"]])[1:-1]


def test_a_curve_loses_points_but_not_its_shape():
    view = View("A circle")
    view.contour(GRID, GRID, np.hypot(*np.meshgrid(GRID, GRID)), 0.805)
    points = drawn(view)
    middles = (points[1:] + points[:-1]) / 2
    assert len(points) < 200  # Of about 640.
    assert abs(np.hypot(*middles.T) - 0.805).max() < 2 / 1000  # Half a pixel in 500.


def test_a_region_keeps_its_corners():
    view = View("Everything")
    view.region(GRID, GRID, np.ones((201, 201)), above=0)
    points = drawn(view).tolist()
    assert len(points) < 30  # Of 800.
    assert all([x, y] in points for x in (-1, 1) for y in (-1, 1))
