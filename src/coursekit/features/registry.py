"""The list of features. Each is a folder whose feature.py defines FEATURE."""

from importlib import import_module
from typing import Any

from coursekit.features.interface import Feature
from coursekit.reading.nodes import Item

# They read a page in this order, so those that may stand inside a directive come first.
FOLDERS = [
    "examples",
    "console",
    "fences",
    "quizzes",
    "drills",
    "exercises",
    "challenges",
    "explainers",
]
FEATURES: list[Feature[Any]] = [
    import_module(f"coursekit.features.{folder}.feature").FEATURE for folder in FOLDERS
]
_BY_KIND = {feature.kind: feature for feature in FEATURES}


def feature_of(item: Item) -> Feature[Any]:
    return _BY_KIND[type(item)]
