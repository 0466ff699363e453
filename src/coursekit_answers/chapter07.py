"""Exercises of chapter 7, k-d trees."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from coursekit._base.types import Array
from coursekit.datasets import load_penguins
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.neighbors import KDTree, Node
from coursekit.neighbors.kdtree import Step
from coursekit_answers._bans import BEYOND_NUMPY

_EIGHT = np.array([[1, 2], [2, 7], [3, 4], [4, 9], [6, 5], [7, 1], [8, 8], [9, 3]])
_QUERY = np.array([4.5, 6])


def _leaf_rows(node: Node) -> list[int]:
    if not node.children:
        return [node.rows[0]]
    left, right = node.children
    return _leaf_rows(left) + _leaf_rows(right)


def _leaf_order(X: Array) -> Array:
    return X[_leaf_rows(KDTree(X, leaf_size=1).root)]


def _order_cases() -> Iterator[tuple[Array]]:
    yield (np.array([[5.0, 1.0], [2.0, 3.0]]),)
    yield (np.array([[1.0, 4.0], [2.0, 3.0], [3.0, 2.0], [4.0, 1.0]]),)
    yield (np.array([[1.0, 3.0], [2.0, 2.0], [3.0, 1.0]]),)
    rng = np.random.default_rng(0)
    for n, d in [(1, 2), (8, 2), (8, 3), (5, 4), (21, 3)]:
        yield (rng.permutation(n * d).reshape(n, d).astype(float),)
    yield (np.array([[0.5], [-0.75], [0.25]]),)
    yield (rng.normal(size=(40, 5)),)  # deep enough to return to column 0


def _order_by(
    X: Array,
    feature: Callable[[int], int] = lambda level: level,
    whole: Callable[[float], int] = math.ceil,
    level: int = 0,
) -> Array:
    """Split by the `feature` of each level. `whole` rounds the left half's size."""
    if len(X) == 1:
        return X
    column = feature(level) % X.shape[1]
    X = X[np.argsort(X[:, column])]
    halves = np.split(X, [whole(len(X) / 2)])
    return np.vstack([_order_by(half, feature, whole, level + 1) for half in halves])


def _measures_most(answer: object) -> str | None:
    try:
        X = np.array(answer, dtype=float)
    except (TypeError, ValueError):
        return "Give 256 points in the plane, as an array of numbers."
    if X.shape != (256, 2):
        return f"Give 256 points in the plane, of shape (256, 2), not {X.shape}."
    if not np.isfinite(X).all():
        return "Every coordinate must be a finite number."
    repeats = 256 - len(np.unique(X, axis=0))
    if repeats:
        return f"The points must all differ, but {repeats} of them are repeats."
    tree = KDTree(X, leaf_size=1)
    tree.trace([0, 0])
    if tree.n_distances < 200:
        return f"The search measured only {tree.n_distances} points. Aim for 200."
    return None


def _constant_features(
    leaf_size: int = 1,
    zeros_first: bool = False,
    count: Callable[[KDTree, list[Step]], int] = lambda tree, steps: tree.n_distances,
) -> dict[str, int]:
    bills, _ = load_penguins(["bill_length_mm", "bill_depth_mm"])
    counts = {}
    for name, zeros in [("as they are", 0), ("with zeros", 8)]:
        padding = (zeros, 0) if zeros_first else (0, zeros)
        tree = KDTree(np.pad(bills, [(0, 0), padding]), leaf_size=leaf_size)
        steps = tree.trace(np.pad([44, 17], padding))
        counts[name] = count(tree, steps)
    return counts


def _steps(action: str) -> list[Step]:
    steps = KDTree(_EIGHT, leaf_size=2).trace(_QUERY)
    return [step for step in steps if step.action == action]


def _after(leaves: int | None = None) -> dict[str, str | int]:
    """Return the state of the search by hand after so many leaves, or at its end."""
    steps = _steps("measure")[:leaves]
    _, nearest = steps[-1].best[0]
    return {
        "nearest": "ABCDEFGH"[nearest],
        "points measured": sum(len(step.node.rows) for step in steps),
    }


def _lengths(length: Callable[..., float] = np.linalg.norm) -> dict[str, float]:
    _, first = _steps("measure")[0].best[0]
    box = _steps("skip")[0].node
    return {
        "first radius": length(_QUERY - _EIGHT[first]),
        "gap to the skipped box": length(_QUERY - _QUERY.clip(box.low, box.high)),
    }


def _gap_to_points() -> dict[str, float]:
    inside = _EIGHT[_steps("skip")[0].node.rows]
    return {"gap to the skipped box": np.linalg.norm(inside - _QUERY, axis=1).min()}


def _gap_to_cut() -> dict[str, float]:
    return {"gap to the skipped box": _QUERY[1] - _steps("skip")[0].node.high[1]}


def _search_by_hand() -> dict[str, object]:
    radius, gap = _lengths().values()
    return {
        "first cut": KDTree(_EIGHT, leaf_size=2).root.cut,
        "first radius": radius,
        **_after(),
        "gap to the skipped box": gap,
    }


def _counts_with(mistake: str, X: Array, Q: Array, r: float) -> list[tuple[int, int]]:
    """Count the points within r, and those measured, with one mistake or none."""
    leaf_size = 1 if mistake == "small leaves" else 2

    def inside(distance: float, rule: int) -> bool:
        if mistake in ("edge", f"edge in rule {rule}"):
            return distance < r
        return distance <= r

    def visit(points: list[list[float]], q: list[float], level: int) -> tuple[int, int]:
        low = np.min(points, axis=0).tolist()
        high = np.max(points, axis=0).tolist()
        to_nearest = [max(a - x, x - b, 0) for a, b, x in zip(low, high, q)]
        to_farthest = [max(x - a, b - x) for a, b, x in zip(low, high, q)]
        gap = math.hypot(*to_nearest)
        reach = math.hypot(*to_farthest)
        if mistake == "two corners":
            reach = max(math.dist(low, q), math.dist(high, q))
        is_leaf = len(points) <= leaf_size
        uses_box = not (is_leaf and mistake == "leaves first")
        if uses_box and not inside(gap, 1) and mistake != "no lower bound":
            return 0, 0
        if uses_box and inside(reach, 2) and mistake != "no upper bound":
            return len(points), 0
        if is_leaf:
            return sum(inside(math.dist(point, q), 3) for point in points), len(points)
        points = sorted(points, key=lambda point: point[level % len(q)])
        half = math.ceil(len(points) / 2)
        if mistake == "left half":
            half = len(points) // 2
        left = visit(points[:half], q, level + 1)
        right = visit(points[half:], q, level + 1)
        return left[0] + right[0], left[1] + right[1]

    return [visit(X.tolist(), q, 0) for q in Q.tolist()]


def _counts(X: Array, Q: Array, r: float) -> list[tuple[int, int]]:
    return _counts_with("", X, Q, r)


def _linear_counts(X: Array, Q: Array, r: float) -> list[tuple[int, int]]:
    return [(count, len(X)) for count, _ in _counts(X, Q, r)]


def _count_cases() -> Iterator[tuple[Array, Array, float]]:
    pair = np.array([[0.0, 4.0], [3.0, 0.0]])
    yield pair, np.array([[20.0, 0.0], [1.0, 2.0], [8.0, 0.0]]), 6.0
    # The farthest corner is neither the lowest nor the highest.
    yield pair, np.array([[3.0, 0.0], [0.0, 0.0]]), 4.5
    # First the farthest corner, then the nearest, lies exactly on the circle.
    yield pair, np.array([[3.0, 0.0], [6.0, -4.0]]), 5.0
    yield np.array([[9.0], [0.0], [1.0]]), np.array([[0.0], [5.0]]), 0.5
    yield np.array([[-2.0]]), np.array([[-2.0]]), 0.0
    yield -1 - pair, np.array([[-2.5, -3.0]]), 2.0  # the query is the box's center
    rng = np.random.default_rng(0)
    for n, d, r in [(11, 2, 4.5), (21, 3, 10.5)]:  # deep enough to return to column 0
        X = np.argsort(rng.random((n, d)), axis=0).astype(float)
        yield X, X[:2] + 0.25, r


EXERCISES: dict[str, Exercise] = {
    "7.1": Function(
        _leaf_order,
        _order_cases,
        slips={
            "You always split by the first feature. Move on to the next one.": (
                partial(_order_by, feature=lambda level: 0)
            ),
            "If the number of points is odd, the left half gets the extra one.": (
                partial(_order_by, whole=math.floor)
            ),
            "round(2.5) is 2. The left half of n points has (n + 1) // 2 of them.": (
                partial(_order_by, whole=round)
            ),
            "np.sort sorts each column alone. Move whole rows, with np.argsort.": (
                lambda X: np.sort(X, axis=0)
            ),
            "Those are the row numbers. Return the points themselves.": (
                lambda X: [X.tolist().index(row) for row in _leaf_order(X).tolist()]
            ),
            "You alternate between two features. Take all d in turn.": (
                partial(_order_by, feature=lambda level: level % 2)
            ),
        },
        forbidden=BEYOND_NUMPY,
    ),
    "7.2": Goal(_measures_most),
    "7.3": Values(
        _constant_features,
        slips={
            "That is every penguin. Use `trace`, with the bound and leaf_size=1.": (
                partial(_constant_features, count=lambda tree, steps: len(tree.points))
            ),
            "That counts every step. Give the tree's `n_distances`.": partial(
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
            "That is the squared distance. Take its square root.": partial(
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
            "The radius has shrunk by the time the last box is tested.": (
                lambda: {"points measured": len(_EIGHT)}
            ),
            "The box is off to one side as well as below: measure to its corner.": (
                _gap_to_cut
            ),
            "Measure to the box itself, not to a point inside it.": _gap_to_points,
        },
    ),
    "7.5": Function(
        _counts,
        _count_cases,
        slips={
            "You measured every point. Apply rules 1 and 2 first.": _linear_counts,
            "Skip a box that is completely outside the circle.": (
                partial(_counts_with, "no lower bound")
            ),
            "Do not measure the points of a box that is completely inside the "
            "circle.": partial(_counts_with, "no upper bound"),
            "The farthest corner is not always `low` or `high`. "
            "Choose the farther end for each feature separately.": (
                partial(_counts_with, "two corners")
            ),
            "A distance of exactly r counts as inside the circle.": (
                partial(_counts_with, "edge")
            ),
            "Rule 1: do not skip a box whose nearest position is exactly r away.": (
                partial(_counts_with, "edge in rule 1")
            ),
            "Rule 2 also holds when the farthest position is exactly r away.": (
                partial(_counts_with, "edge in rule 2")
            ),
            "Rule 3: count a point that is exactly r away.": (
                partial(_counts_with, "edge in rule 3")
            ),
            "Rules 1 and 2 come first, for a leaf too.": (
                partial(_counts_with, "leaves first")
            ),
            "A node with two points is a leaf. Do not split it.": (
                partial(_counts_with, "small leaves")
            ),
            "The left half gets the extra point.": partial(_counts_with, "left half"),
        },
        forbidden=BEYOND_NUMPY,
    ),
}
