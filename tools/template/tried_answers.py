"""Answers to the exercises of chapter XX, worked out apart from the checker's code."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from coursekit._base.types import Array, Labels


def means_by_sums(X: Array, y: Labels, divide_by_n: bool = False) -> Array:
    sums = np.zeros((y.max() + 1, X.shape[1]))
    np.add.at(sums, y, X)
    if divide_by_n:
        return sums / len(X)
    return sums / np.bincount(y)[:, None]


def left_out(X: Array, y: Labels, leave_out: bool = True, order: int = 2) -> list[int]:
    predictions = []
    for q, label in zip(X, y):
        means = means_by_sums(X, y)
        if leave_out:
            size = np.sum(y == label)
            means[label] = (size * means[label] - q) / (size - 1)
        predictions.append(int(np.linalg.norm(means - q, order, axis=1).argmin()))
    return predictions


def labelled_points(rng: np.random.Generator) -> tuple[Array, Labels]:
    """Small whole numbers give zeros, ties and constant columns."""
    c, d = rng.integers(1, 4, size=2)
    y = rng.permutation(np.repeat(np.arange(c), rng.integers(1, 5, size=c)))
    return rng.integers(-1, 2, size=(len(y), d)).astype(float), y


def points_to_leave_out(rng: np.random.Generator) -> tuple[Array, Labels]:
    """Each class keeps a point when one is left out, and no distances tie."""
    c, d = rng.integers(1, 4, size=2)
    y = rng.permutation(np.repeat(np.arange(c), rng.integers(2, 5, size=c)))
    return rng.normal(size=(len(y), d)), y


# Other right answers. An exercise that asks for a function needs at least one.
RIGHT: dict[str, list[Any]] = {
    "XX.1": [means_by_sums],
    "XX.2": [{"red mean": 3, "border": 6}],
    "XX.3": [[-1, -2, -30]],
    "XX.4": [left_out],
}

# Wrong answers, each with words that its verdict must hold. Of values, give only the
# wrong parts, and an answer for every slip.
WRONG: dict[str, list[tuple[Any, str]]] = {
    "XX.1": [(partial(means_by_sums, divide_by_n=True), "size of the class")],
    "XX.2": [({"red mean": 2, "border": 5.5}, "median"), ({"border": 7}, "1-NN")],
    "XX.3": [([4, 5, 6], "No red point"), (3, "list of numbers")],
    "XX.4": [
        (partial(left_out, leave_out=False), "Which points"),
        (partial(left_out, order=1), "Which distance"),
        (partial(left_out, leave_out=False, order=1), "Bugs left: 2 of 2"),
    ],
}

# For each function, a maker of one random input that the statement allows. On these,
# the solution and the answers in RIGHT must agree with the reference.
INPUTS: dict[str, Callable[[np.random.Generator], tuple[Any, ...]]] = {
    "XX.1": labelled_points,
    "XX.4": points_to_leave_out,
}

# A test makes small changes to each solution, and the check must reject them all.
# If a wrong one passes, add a case. List here those that are right, with the reason.
HARMLESS: dict[str, dict[str, str]] = {
    "XX.1": {
        "return [X[y == label].mean(axis=0) for label in np.unique(y)]": "a list serves"
    },
    "XX.4": {
        "others = np.arange(len(y)) != i": "y is as long as X",
        "predictions.append(squares.mean(axis=1).argmin())": "the order is the same",
    },
}
