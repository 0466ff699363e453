"""Exercises of chapter 2, What is near?"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from coursekit._types import Array
from coursekit.datasets import load_optdigits, load_penguins
from coursekit.evaluation import Standardizer
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.neighbors import (
    KNNClassifier,
    Mahalanobis,
    ScaledEuclidean,
    pairwise_distances,
)


def _distances(X: Array, q: Array, M: Array) -> Array:
    return pairwise_distances(X, [q], Mahalanobis(M))[:, 0]


def _distance_cases() -> Iterator[tuple[Any, ...]]:
    X = np.array([[1.0, 4.0], [2.0, 0.0], [1.0, 1.0]])
    yield X, np.zeros(2), np.diag([9.0, 1.0])
    yield X, np.array([1.0, 0.0]), np.array([[2.0, 1.0], [1.0, 2.0]])
    rng = np.random.default_rng(0)
    root = rng.normal(size=(4, 4))
    yield rng.normal(size=(6, 4)), rng.normal(size=4), root @ root.T + np.eye(4)


def _judge_scales(scales: Any) -> str | None:
    if np.shape(scales) != (4,):
        return "Give four scales, one for each column."
    X, y = load_penguins()
    X = Standardizer().fit_transform(X)
    D = pairwise_distances(X, X, ScaledEuclidean(scales))
    np.fill_diagonal(D, np.inf)
    right = np.sum(y[D.argmin(axis=1)] == y)
    if right >= 338:
        return None
    advice = "Stay between 0.5 and 2, and let a loop try many."
    if np.ptp(scales) == 0 and np.any(scales):
        advice = "Equal scales keep the same neighbors: only their ratios matter."
    return f"These scales get {right} birds right, and the goal is 338. {advice}"


def _nearest_by_hand() -> dict[str, Any]:
    X, q = [[6, 0], [4, 4], [2, 5]], [[0, 0]]
    metrics = {"L1": "manhattan", "L2": "euclidean", "L infinity": "chebyshev"}
    nearest = {
        name: "ABC"[pairwise_distances(q, X, metric).argmin()]
        for name, metric in metrics.items()
    }
    turned = pairwise_distances(q, X, Mahalanobis([[2, -1], [-1, 2]]))
    return {**nearest, "Mahalanobis to C": turned[0, 2]}


def _stuck_pixel() -> dict[str, Any]:
    X, y = (part[:1000] for part in load_optdigits("train"))
    Q, truth = (part[:300] for part in load_optdigits("test"))
    stuck = np.where(np.arange(64) == 36, 100, Q)
    return {
        metric: KNNClassifier(metric=metric).fit(X, y).score(stuck, truth)
        for metric in ("manhattan", "euclidean", "chebyshev")
    }


EXERCISES: dict[str, Exercise] = {
    "2.1": Function(
        _distances,
        _distance_cases,
        slips={
            "These are squared distances. Take the root.": (
                lambda X, q, M: _distances(X, q, M) ** 2
            ),
            "M is already the inverse covariance. Do not invert it again.": (
                lambda X, q, M: _distances(X, q, np.linalg.inv(M))
            ),
            "The length of Mv uses M twice. The formula uses it once.": (
                lambda X, q, M: np.linalg.norm((X - q) @ M, axis=1)
            ),
            "That table pairs every row with every other. You want its diagonal.": (
                lambda X, q, M: np.sqrt((X - q) @ M @ (X - q).T)
            ),
            "Measure from the query: subtract q from each row.": (
                lambda X, q, M: _distances(X, 0 * q, M)
            ),
            "You used only the diagonal of M.": (
                lambda X, q, M: np.sqrt((X - q) ** 2 @ np.diag(M))
            ),
        },
    ),
    "2.2": Goal(
        _judge_scales,
        slips={
            "only their ratios matter": [2, 2, 2, 2],
            "let a loop try many": [1, 1, 1, 5],
            "Give four scales": [2, 1],
        },
    ),
    "2.3": Values(
        _nearest_by_hand,
        slips={
            "Take each point's largest difference, then the smallest of those.": {
                "L infinity": "A"
            },
            "That is the squared distance. Take the root.": {"Mahalanobis to C": 38},
            "That is the Euclidean distance. Put M between the two vectors.": {
                "Mahalanobis to C": 29**0.5
            },
            "The entry −1 appears twice in M, so it counts twice.": {
                "Mahalanobis to C": 48**0.5
            },
        },
    ),
    "2.4": Values(
        _stuck_pixel,
        slips={
            "Give the accuracy as a share between 0 and 1.": {"manhattan": 92},
            "That is the error. Give the accuracy.": {"manhattan": 0.08},
            "The pixel is stuck in the 300 new pictures, and only there.": {
                "euclidean": 0.93
            },
        },
    ),
}
