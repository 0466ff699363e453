"""Exercises of chapter 1, Nearest neighbors."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from coursekit._types import Array
from coursekit.datasets import load_optdigits
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.neighbors import KNNClassifier, KNNRegressor, LinearSearch


def _average(X: Array, y: Array, q: Array, k: int) -> float:
    return float(KNNRegressor(k).fit(X, y).predict([q])[0])


def _average_cases() -> Iterator[tuple[Any, ...]]:
    line, y = np.array([[0.0], [1.0], [5.0]]), np.array([10.0, 20.0, 60.0])
    yield line, y, np.array([4.0]), 1
    yield line, y, np.array([0.2]), 2
    yield np.array([[3.0, 0.0], [2.0, 2.0]]), y[:2], np.zeros(2), 1
    rng = np.random.default_rng(0)
    for k in (1, 3, 7):
        yield rng.normal(size=(12, 3)), rng.normal(size=12), rng.normal(size=3), k


def _vote_by_hand() -> dict[str, Any]:
    X = [[1, 2], [2, 5], [6, 2], [2, 7], [8, 2]]
    y, q = ["red", "blue", "blue", "red", "red"], [[2, 2]]
    weighted = KNNClassifier(3, weighting="distance").fit(X, y)
    return {
        "uniform winner": KNNClassifier(3).fit(X, y).predict(q)[0],
        "weighted winner": weighted.predict(q)[0],
        "weighted share of red": weighted.predict_proba(q)[0, 1],
    }


def _shifted_digits() -> dict[str, Any]:
    (X, y), (X_test, y_test) = load_optdigits("train"), load_optdigits("test")
    shifted = np.roll(X_test.reshape(-1, 8, 8), 1, axis=2).reshape(-1, 64)
    return {
        "shifted": KNNClassifier().fit(X, y).score(shifted, y_test),
        "reversed": KNNClassifier().fit(X[:, ::-1], y).score(X_test[:, ::-1], y_test),
    }


EXERCISES: dict[str, Exercise] = {
    "1.1": Function(
        _average,
        _average_cases,
        slips={
            "You added the k outputs, but did not divide by k.": (
                lambda X, y, q, k: k * _average(X, y, q, k)
            ),
            "These are the k farthest points: argsort puts the smallest first.": (
                lambda X, y, q, k: y[
                    LinearSearch(X).query([q], len(X))[1][0, -k:]
                ].mean()
            ),
            "You added absolute differences. Euclidean distance adds their squares.": (
                lambda X, y, q, k: y[np.argsort(abs(X - q).sum(axis=1))[:k]].mean()
            ),
        },
    ),
    "1.2": Values(
        _shifted_digits,
        slips={
            "Give the accuracy as a share between 0 and 1.": {
                "shifted": 69.6717,
                "reversed": 98.0,
            },
            "Shift only the test pictures, and not the stored ones.": {"shifted": 0.98},
            "That is a shift to the left. Roll by +1.": {"shifted": 0.707},
            "That is a shift down. Roll along the last axis.": {"shifted": 0.692},
            "Reverse the training pictures too.": {"reversed": 0.439},
        },
        tolerance=0.001,  # a shift down scores within 0.005 of a shift to the right
    ),
    "1.3": Values(
        _vote_by_hand,
        slips={
            "Only the three nearest points vote.": {"uniform winner": "red"},
            "A near point counts for more: its weight is 1/D, not D.": {
                "weighted winner": "blue",
                "weighted share of red": 1 / 8,
            },
            "You weighted by 1/D². Take the square root first.": {
                "weighted share of red": 1 / (1 + 1 / 9 + 1 / 16)
            },
        },
    ),
}
