"""Exercises of chapter 4, The curse of dimensionality."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from coursekit._types import Array, Labels
from coursekit.datasets import load_penguins
from coursekit.evaluation import Standardizer, train_test_split
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.neighbors import KNNClassifier


def _class_means(X: Array, labels: Labels, y: Labels) -> Array:
    return np.array([X[y == label].mean(axis=0) for label in labels])


def _usefulness(X: Array, y: Labels) -> Array:
    return _class_means(X, y, y).var(axis=0) / X.var(axis=0)


def _usefulness_cases() -> Iterator[tuple[Any, ...]]:
    X = np.array([[0.0, 1.0], [2.0, 5.0], [4.0, 5.0], [6.0, 1.0]])
    yield X, np.array([0, 0, 1, 1])
    yield X, np.array([0, 0, 0, 1])
    rng = np.random.default_rng(0)
    yield rng.normal(size=(12, 3)), rng.permutation(list("aaaaaabbbbcc"))


def _widened_penguins() -> dict[str, Any]:
    birds, species = load_penguins()
    noise = np.random.default_rng(0).normal(size=(len(birds), 50))
    X, Q, y, truth = train_test_split(
        np.hstack([birds, noise]), species, test_size=0.4, random_state=0
    )
    scaler = Standardizer().fit(X)
    X, Q = scaler.transform(X), scaler.transform(Q)
    ways = {
        "all copied": [0, 1, 2, 3] * 13,
        "mass copied": [0, 1, 2] + [3] * 49,
        "noise added": list(range(52)),
    }
    return {
        name: KNNClassifier().fit(X[:, columns], y).score(Q[:, columns], truth)
        for name, columns in ways.items()
    }


EXERCISES: dict[str, Exercise] = {
    "4.1": Function(
        _usefulness,
        _usefulness_cases,
        slips={
            "Divide by each column's variance, or its units decide the score.": (
                lambda X, y: _class_means(X, y, y).var(axis=0)
            ),
            "You overwrote X before measuring its variance. Work on X.copy().": (
                lambda X, y: _usefulness(_class_means(X, y, y), y)
            ),
            "That is a ratio of standard deviations. Use variances.": (
                lambda X, y: np.sqrt(_usefulness(X, y))
            ),
            "Each class's mean should count once for each of its rows.": (
                lambda X, y: _class_means(X, np.unique(y), y).var(0) / X.var(0)
            ),
        },
    ),
    "4.2": Values(
        _widened_penguins,
        slips={
            "That is the error. Give the accuracy.": {"all copied": 0.01},
            "Score on Q: each row of X is its own nearest neighbor.": {
                "all copied": 1,
                "mass copied": 1,
                "noise added": 1,
            },
        },
    ),
    "4.3": Values(
        lambda: {
            "side": 0.01**0.1,
            "share near a face": 1 - (1 - 2 * 0.05) ** 10,
            "points": 5 / 0.5**10,
        },
        slips={
            "That is the side in two dimensions. Take the tenth root.": {"side": 0.1},
            "Each feature has two faces, so the inner cube's side is 0.9.": {
                "share near a face": 1 - 0.95**10
            },
            "That is the share in the inner cube.": {"share near a face": 0.9**10},
            "That many give one point in the small cube, not five.": {"points": 1024},
        },
    ),
}
