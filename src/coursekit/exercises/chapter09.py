"""Exercises of chapter 9, Keeping fewer points."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import numpy as np

from coursekit._types import Array, Labels
from coursekit.datasets import load_optdigits
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.neighbors import KNNClassifier, condense
from coursekit.neighbors.condensing import hart
from coursekit.neighbors.metrics import Euclidean


def _right(X: Array, y: Labels, rows: list[int]) -> Labels:
    """Mark the points that 1-NN on the given rows labels correctly."""
    return KNNClassifier().fit(X[rows], y[rows]).predict(X) == y


def _trim_testing(X: Array, y: Labels, kept: list[int], tested: Any) -> list[int]:
    for row in list(kept):
        rest = [other for other in kept if other != row]
        if _right(X, y, rest)[tested].all():
            kept = rest
    return kept


def _trim(X: Array, y: Labels, kept: list[int]) -> list[int]:
    return _trim_testing(X, y, kept, tested=slice(None))


def _trim_in_place(X: Array, y: Labels, kept: list[int]) -> list[int]:
    for row in kept:
        if _right(X, y, [other for other in kept if other != row]).all():
            kept.remove(row)
    return kept


def _trim_cases() -> Iterator[tuple[Any, ...]]:
    yield np.array([[0.0], [1], [9]]), np.array([0, 0, 1]), [0, 1, 2]
    yield np.array([[0.0], [3], [10], [6]]), np.array([0, 0, 1, 0]), [1, 0, 2]
    yield np.array([[0.0], [1], [2], [9]]), np.array([0, 0, 0, 1]), [0, 1, 2, 3]
    yield np.array([[0.0], [1], [9]]), np.array([0, 0, 1]), [1, 0, 2]
    rng = np.random.default_rng(0)
    for n in (12, 25, 40, 40):
        X = rng.normal(size=(n, 2))
        y = (X > 0).sum(axis=1)
        yield X, y, condense(X, y).tolist()


def _more_voters() -> dict[str, Any]:
    X, y = load_optdigits("train")
    kept = condense(X, y)
    return {
        f"k={k}": np.sum(KNNClassifier(k).fit(X[kept], y[kept]).predict(X) != y)
        for k in (1, 3, 15)
    }


def _condense_by_hand() -> dict[str, Any]:
    X, y = np.array([[2.0], [6], [9], [7], [15], [4], [12]]), np.array(list("AABBBAB"))
    *_, last = hart(X, y, range(7), Euclidean())
    subsets = (list(rows) for m in range(1, 8) for rows in combinations(range(7), m))
    return {
        "kept": set(X[last.kept, 0]),
        "passes": last.pass_number,
        "smallest": len(next(rows for rows in subsets if _right(X, y, rows).all())),
    }


EXERCISES: dict[str, Exercise] = {
    "9.1": Function(
        _trim,
        _trim_cases,
        slips={
            "Test all n points, also those that were never kept.": (
                lambda X, y, kept: _trim_testing(X, y, kept, tested=kept)
            ),
            "Removing rows mid-loop skips some. Loop over a copy.": _trim_in_place,
            "Go through `kept` in the order given, without sorting it.": (
                lambda X, y, kept: _trim(X, y, sorted(kept))
            ),
            "A dropped row must stay out when you test the later ones.": (
                lambda X, y, kept: [
                    row
                    for row in kept
                    if not _right(X, y, [i for i in kept if i != row]).all()
                ]
            ),
        },
    ),
    "9.2": Values(
        _more_voters,
        slips={
            "Count the errors; do not give the accuracy.": {"k=1": 1.0},
            "Those are errors on the test digits. Use the training digits.": {
                "k=1": 66
            },
        },
    ),
    "9.3": Values(
        _condense_by_hand,
        slips={
            "One pass is not enough: test the waiting points again.": {"kept": {2, 9}},
            "Once 6 is kept, it is the nearest kept point to 7.": {"kept": {2, 6, 9}},
            "Give the values of x, not the row numbers.": {"kept": {0, 1, 2, 3}},
            "Count the last pass too, which keeps nothing.": {"passes": 2},
            "Hart's subset need not be the smallest.": {"smallest": 4},
        },
    ),
}
