"""Exercises of chapter 7, k-d trees."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from coursekit._types import Array
from coursekit.datasets import load_penguins
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.neighbors import KDTree

_EIGHT = np.array([[1, 2], [2, 7], [3, 4], [4, 9], [6, 5], [7, 1], [8, 8], [9, 3]])
_QUERY = np.array([4.5, 6])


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
    yield (np.array([[0.5], [-0.75], [0.25]]),)
    yield (rng.normal(size=(40, 5)),)  # deep enough to return to column 0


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
    try:
        X = np.array(answer, dtype=float)
    except (TypeError, ValueError):
        return "Give 256 points in the plane, as an array of numbers."
    if X.shape != (256, 2):
        return f"Give 256 points in the plane, of shape (256, 2), not {X.shape}."
    if not np.isfinite(X).all():
        return "Every coordinate must be a finite number."
    if (distinct := len(np.unique(X, axis=0))) < 256:
        return f"The points must all differ, but {256 - distinct} of them are repeats."
    tree = KDTree(X, leaf_size=1)
    tree.trace([0, 0])
    if tree.n_distances < 200:
        return f"The search measured only {tree.n_distances} points. Aim for 200."
    return None


def _constant_features(
    leaf_size: int = 1,
    zeros_first: bool = False,
    count: Callable[[KDTree, list[Any]], int] = lambda tree, steps: tree.n_distances,
) -> dict[str, Any]:
    bills, _ = load_penguins(["bill_length_mm", "bill_depth_mm"])
    counts = {}
    for name, zeros in [("as they are", 0), ("with zeros", 8)]:
        padding = (zeros, 0) if zeros_first else (0, zeros)
        tree = KDTree(np.pad(bills, [(0, 0), padding]), leaf_size=leaf_size)
        counts[name] = count(tree, tree.trace(np.pad([44, 17], padding)))
    return counts


def _steps(action: str) -> list[Any]:
    steps = KDTree(_EIGHT, leaf_size=2).trace(_QUERY)
    return [step for step in steps if step.action == action]


def _after(leaves: int | None = None) -> dict[str, Any]:
    """Return the state of the search by hand after so many leaves, or at its end."""
    steps = _steps("measure")[:leaves]
    return {
        "nearest": "ABCDEFGH"[steps[-1].best[0][1]],
        "points measured": sum(len(step.node.rows) for step in steps),
    }


def _lengths(length: Callable[[Array], Any] = np.linalg.norm) -> dict[str, Any]:
    first, box = _steps("measure")[0].best[0][1], _steps("skip")[0].node
    return {
        "first radius": length(_QUERY - _EIGHT[first]),
        "gap to the skipped box": length(_QUERY - _QUERY.clip(box.low, box.high)),
    }


def _gap_to_points() -> dict[str, Any]:
    inside = _EIGHT[_steps("skip")[0].node.rows]
    return {"gap to the skipped box": np.linalg.norm(inside - _QUERY, axis=1).min()}


def _gap_to_cut() -> dict[str, Any]:
    return {"gap to the skipped box": _QUERY[1] - _steps("skip")[0].node.high[1]}


def _search_by_hand() -> dict[str, Any]:
    radius, gap = _lengths().values()
    return {
        "first cut": KDTree(_EIGHT, leaf_size=2).root.cut,
        "first radius": radius,
        **_after(),
        "gap to the skipped box": gap,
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
            "Those are the row numbers. Return the points themselves.": (
                lambda X: [X.tolist().index(row) for row in _leaf_order(X).tolist()]
            ),
            "You alternate between two features. Take all d in turn.": (
                lambda X: _order_by(X, lambda level: level % 2, 1)
            ),
        },
    ),
    "7.2": Goal(_measures_most),
    "7.3": Values(
        _constant_features,
        slips={
            "That is every bird. Use `trace`, with the bound and leaf_size=1.": partial(
                _constant_features, count=lambda tree, steps: len(tree.points)
            ),
            "That counts every step. The birds measured are in `n_distances`.": partial(
                _constant_features, count=lambda tree, steps: len(steps)
            ),
            "That tree has the default leaves. Pass leaf_size=1.": partial(
                _constant_features, leaf_size=16
            ),
            "Put the zeros after the two columns, not before them.": partial(
                _constant_features, zeros_first=True
            ),
        },
    ),
    "7.4": Values(
        _search_by_hand,
        slips={
            "Cut halfway between the two middle points, not through one.": (
                lambda: {"first cut": np.sort(_EIGHT[:, 0])[3]}
            ),
            "The radius is the whole distance to the best point, not half of it.": (
                lambda: {"first radius": _lengths()["first radius"] / 2}
            ),
            "That is the squared distance. Take its root.": partial(
                _lengths, lambda offset: offset @ offset
            ),
            "That is the result after the first leaf. Now backtrack.": partial(
                _after, leaves=1
            ),
            "The circle also crosses the first cut: search the right half too.": (
                partial(_after, leaves=2)
            ),
            "That is the number of leaves. Count the points in them.": (
                lambda: {"points measured": len(_steps("measure"))}
            ),
            "The radius has shrunk by the time the last box comes up.": (
                lambda: {"points measured": len(_EIGHT)}
            ),
            "The box is off to one side as well as below: measure to its corner.": (
                _gap_to_cut
            ),
            "Measure to the box itself, not to a point inside it.": _gap_to_points,
        },
    ),
}
