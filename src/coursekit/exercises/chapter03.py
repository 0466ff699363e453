"""Exercises of chapter 3, How good can it get?"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from coursekit._types import Array
from coursekit.evaluation import leave_one_out
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.neighbors import KNNRegressor


def _residuals(x: Array, y: Array, k: int) -> Array:
    return leave_one_out(KNNRegressor(k), x, y) - y


def _error(x: Array, y: Array, k: int) -> float:
    return float(np.mean(_residuals(x, y, k) ** 2))


def _error_cases() -> Iterator[tuple[Any, ...]]:
    x, y = np.array([0.0, 1.0, 3.0]), np.array([2.0, 4.0, 9.0])
    yield x, y, 1
    yield x, y, 2
    rng = np.random.default_rng(0)
    for k in (1, 4):
        yield rng.normal(size=12), rng.normal(size=12), k


def _limits(P: list[float]) -> dict[str, Any]:
    """Return the errors for equally likely regions with these class probabilities."""
    r = np.minimum(P, np.subtract(1, P))
    return {
        "Bayes error": r.mean(),
        "1-NN error": np.mean(2 * r * (1 - r)),
        "upper bound": 2 * r.mean() * (1 - r.mean()),
    }


def _flip_errors() -> dict[str, Any]:
    limits = _limits([0.2, 0.8])
    return {
        "noisy training labels": limits["1-NN error"],
        "clean training labels": limits["Bayes error"],
    }


EXERCISES: dict[str, Exercise] = {
    "3.1": Function(
        _error,
        _error_cases,
        slips={
            "Each point is among its own neighbors. Leave it out.": (
                lambda x, y, k: np.mean((KNNRegressor(k).fit(x, y).predict(x) - y) ** 2)
            ),
            "You added the squared errors, but did not divide by n.": (
                lambda x, y, k: len(x) * _error(x, y, k)
            ),
            "That is the root of the mean squared error. Leave the root out.": (
                lambda x, y, k: _error(x, y, k) ** 0.5
            ),
            "Square the errors before you average them.": (
                lambda x, y, k: np.abs(_residuals(x, y, k)).mean()
            ),
        },
    ),
    "3.2": Values(
        _flip_errors,
        slips={
            "That is the accuracy. The error is 1 minus it.": {
                "noisy training labels": 0.68,
                "clean training labels": 0.8,
            },
            "When both labels are flipped they agree, so it is less than 2 × 0.2.": {
                "noisy training labels": 0.4
            },
            "Test on other points than the training ones, with labels still flipped.": {
                "noisy training labels": 0,
                "clean training labels": 0,
            },
        },
        tolerance=0.015,
    ),
    "3.3": Values(
        lambda: _limits([0.9, 0.3]),
        slips={
            "The Bayes rule picks the likelier class in each region separately.": {
                "Bayes error": 0.4
            },
            "Apply 2r(1 − r) in each region first, and average afterward.": {
                "1-NN error": 0.32
            },
            "That is 2R*. The sharper bound has a factor 1 − R*.": {"upper bound": 0.4},
        },
    ),
}
