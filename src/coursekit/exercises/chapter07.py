"""Exercises of chapter 7, k-d trees."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from coursekit._arrays import as_matrix
from coursekit._types import Array
from coursekit.datasets import load_penguins
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.neighbors import KDTree


def _leaf_order(X: Array) -> Array:
    nodes = [KDTree(X, leaf_size=1).root]
    while any(node.children for node in nodes):
        nodes = [child for node in nodes for child in node.children or [node]]
    return X[[node.rows[0] for node in nodes]]


def _order_cases() -> Iterator[tuple[Any, ...]]:
    yield (np.array([[5.0, 1.0], [2.0, 3.0]]),)
    yield (np.array([[1.0, 4.0], [2.0, 3.0], [3.0, 2.0], [4.0, 1.0]]),)
    yield (np.array([[1.0, 3.0], [2.0, 2.0], [3.0, 1.0]]),)
    rng = np.random.default_rng(0)
    for n, d in [(1, 2), (8, 2), (8, 3), (5, 4), (21, 3)]:
        yield (rng.permutation(n * d).reshape(n, d).astype(float),)


def _order_by(
    X: Array, feature: Callable[[int], int], up: int, level: int = 0
) -> Array:
    """Split by another choice of feature, or with `up=0` round the left half down."""
    if len(X) == 1:
        return X
    X = X[np.argsort(X[:, feature(level) % X.shape[1]])]
    halves = np.split(X, [(len(X) + up) // 2])
    return np.vstack([_order_by(half, feature, up, level + 1) for half in halves])


def _measures_most(answer: Any) -> str | None:
    X = as_matrix(answer)
    if X.shape != (256, 2):
        return f"Give 256 points in the plane, of shape (256, 2), not {X.shape}."
    if (distinct := len(np.unique(X, axis=0))) < 256:
        return f"The points must all differ, but {256 - distinct} of them are repeats."
    tree = KDTree(X, leaf_size=1)
    tree.trace([0, 0])
    if tree.n_distances < 200:
        return f"The search measured only {tree.n_distances} points. Aim for 200."
    return None


def _constant_features() -> dict[str, Any]:
    bills, _ = load_penguins(["bill_length_mm", "bill_depth_mm"])
    counts = {}
    for name, zeros in [("as they are", 0), ("with zeros", 8)]:
        tree = KDTree(np.pad(bills, [(0, 0), (0, zeros)]), leaf_size=1)
        tree.trace([44, 17] + [0] * zeros)
        counts[name] = tree.n_distances
    return counts


def _search_by_hand() -> dict[str, Any]:
    X = [[1, 2], [2, 7], [3, 4], [4, 9], [6, 5], [7, 1], [8, 8], [9, 3]]
    tree, q = KDTree(X, leaf_size=2), np.array([4.5, 6])
    steps = tree.trace(q)
    [skipped] = [step.node for step in steps if step.action == "skip"]
    return {
        "first cut": tree.root.cut,
        "first radius": next(step.best[0][0] for step in steps if step.best),
        "nearest": "ABCDEFGH"[steps[-1].best[0][1]],
        "points measured": tree.n_distances,
        "gap to the skipped box": np.hypot(*(q - q.clip(skipped.low, skipped.high))),
    }


EXERCISES: dict[str, Exercise] = {
    "7.1": Function(
        _leaf_order,
        _order_cases,
        slips={
            "You always split by the first feature. Move on to the next one.": (
                lambda X: _order_by(X, lambda level: 0, 1)
            ),
            "Of an odd number of points, the left half gets the extra one.": (
                lambda X: _order_by(X, lambda level: level, 0)
            ),
            "np.sort sorts each column alone. Move whole rows, with np.argsort.": (
                lambda X: np.sort(X, axis=0)
            ),
            "You alternate between two features. Take all d in turn.": (
                lambda X: _order_by(X, lambda level: level % 2, 1)
            ),
        },
    ),
    "7.2": Goal(
        _measures_most,
        slips={
            "must all differ": np.ones((256, 2)),
            "measured only": np.arange(512.0).reshape(256, 2),
            "Give 256 points": np.eye(2),
        },
    ),
    "7.3": Values(
        _constant_features,
        slips={
            "That is every bird. Use `trace`, with the bound and leaf_size=1.": {
                "with zeros": 342
            },
            "That counts every step. The birds measured are in `n_distances`.": {
                "as they are": 53
            },
        },
    ),
    "7.4": Values(
        _search_by_hand,
        slips={
            "The radius is the whole distance to the best point, not half of it.": {
                "first radius": 7.25**0.5 / 2
            },
            "That is the squared distance. Take its root.": {
                "first radius": 7.25,
                "gap to the skipped box": 4.25,
            },
            "The circle also crosses the first cut: search the right half too.": {
                "nearest": "C",
                "points measured": 4,
            },
            "That is the number of leaves. Each holds two points.": {
                "points measured": 3
            },
            "That is the best of the first leaf. Now backtrack.": {"nearest": "B"},
            "The radius has shrunk by the time the last box comes up.": {
                "points measured": 8
            },
            "The box is off to one side as well as below: measure to its corner.": {
                "gap to the skipped box": 2
            },
        },
    ),
}
