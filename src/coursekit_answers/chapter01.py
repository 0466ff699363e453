"""Exercises of chapter 1, Nearest neighbors."""

from collections.abc import Callable, Iterator
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from coursekit._base.types import Array, Labels
from coursekit.datasets import load_optdigits
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.neighbors import KNNClassifier, KNNRegressor
from coursekit.neighbors.weighting import inverse_distance
from coursekit_answers._bans import BEYOND_NUMPY
from coursekit_answers._ties import possible_means

Mask = NDArray[np.bool_]


def _average(X: Array, y: Array, q: Array, k: int, metric: str = "euclidean") -> float:
    return float(KNNRegressor(k, metric=metric).fit(X, y).predict([q])[0])


def _average_of_all_tied(X: Array, y: Array, q: Array, k: int) -> float:
    D = np.linalg.norm(X - q, axis=1)
    radius = np.sort(D)[k - 1]
    return y[radius >= D].mean()


def _average_of_farthest(X: Array, y: Array, q: Array, k: int) -> float:
    D = np.linalg.norm(X - q, axis=1)
    return y[D.argsort()[-k:]].mean()


def _average_by_partition(X: Array, y: Array, q: Array, k: int) -> float:
    D = np.linalg.norm(X - q, axis=1)
    return y[D.argpartition(k)[:k]].mean()


def _average_keyed_by_distance(X: Array, y: Array, q: Array, k: int) -> float:
    outputs = dict(zip(np.linalg.norm(X - q, axis=1), y))
    return float(np.mean([outputs[D] for D in sorted(outputs)[:k]]))


def _average_found_by_distance(X: Array, y: Array, q: Array, k: int) -> float:
    D = np.linalg.norm(X - q, axis=1).tolist()
    rows = [D.index(distance) for distance in sorted(D)[:k]]
    return y[rows].mean()


def _average_cases() -> Iterator[tuple[Array, Array, Array, int]]:
    line = np.array([[0.0], [1.0], [5.0]])
    y = np.array([10.0, 20.0, 60.0])
    yield line, y, np.array([4.0]), 1
    yield line, y, np.array([0.2]), 2
    yield line, y, np.array([1.0]), 1  # the query is a stored point
    yield line, y, np.array([3.0]), 1  # a tie
    yield line, np.array([10.0, 10.0, 70.0]), np.array([4.0]), 3  # every row counts
    yield line[:1], y[:1], np.array([4.0]), 1
    # The units do not matter.
    yield line * 1000, y, np.array([4000.0]), 2
    yield line / 1000, y, np.array([0.004]), 1
    # Another row is nearest by the sum of the differences, and then by the largest.
    yield np.array([[3.0, 0.0], [2.0, 2.0]]), y[:2], np.zeros(2), 1
    yield np.array([[3.0, 3.0], [0.0, 4.0]]), y[:2], np.zeros(2), 1
    yield np.c_[[9.0, 2, 2, 4]], np.array([7.0, 1, 4, 9]), np.array([1.0]), 2
    yield np.array([[0.0, 1], [1, 0], [0, -1]]), y, np.zeros(2), 2  # all equally near
    rng = np.random.default_rng(0)
    for d, k in [(3, 1), (3, 3), (3, 7), (6, 4)]:
        yield rng.normal(size=(12, d)), rng.normal(size=12), rng.normal(size=d), k


@cache
def _accuracy(right: int = 0, down: int = 0, reverse: bool = False) -> float:
    """Score 1-NN after moving the pixels of the test pictures alone."""
    X, y = load_optdigits("train")
    Q, truth = load_optdigits("test")
    Q = np.roll(Q.reshape(-1, 8, 8), (down, right), axis=(1, 2)).reshape(-1, 64)
    if reverse:
        Q = Q[:, ::-1]
    return KNNClassifier().fit(X, y).score(Q, truth)


def _moved_digits() -> dict[str, float]:
    # Moving the pixels of all pictures alike changes no distance.
    return {"shifted": _accuracy(right=1), "reversed": _accuracy()}


def _vote(k: int = 3, power: int = -1, color: str = "red") -> dict[str, str | float]:
    """Let the k nearest points vote, equally and then with weights D ** power."""
    X = np.array([[1, 2], [2, 5], [6, 2], [2, 7], [8, 2]])  # nearest first
    colors = np.array(["red", "blue", "blue", "red", "red"])[:k]
    w = np.linalg.norm(X[:k] - [2, 2], axis=1) ** power
    red = colors == "red"
    return {
        "uniform winner": "red" if red.mean() > 0.5 else "blue",
        "weighted winner": "red" if w @ red > w @ ~red else "blue",
        "weighted share of red": w @ (colors == color) / w.sum(),
    }


def _first_nearest(D: Array, k: int) -> Labels:
    return np.argsort(D, kind="stable")[:k]


def _nearest_or_all_exact(D: Array, k: int) -> Labels:
    return _first_nearest(D, k) if D.all() else np.flatnonzero(D == 0)


def _totals(labels: Labels, weights: Array) -> Array:
    """Return, for each neighbor, the total weight of its label."""
    return np.where(labels[:, None] == labels, weights, 0).sum(axis=1)


def _last_weights(labels: Labels, weights: Array) -> Array:
    totals = np.zeros(labels.max() + 1)
    totals[labels] += weights
    return totals[labels]


def _classify(
    X: Array,
    y: Labels,
    Q: Array,
    k: int,
    weigh: Callable[[Array], Array] = inverse_distance,
    settle: Callable[[Labels, Mask], int] = lambda labels, best: labels[best][0],
    nearest: Callable[[Array, int], Labels] = _first_nearest,
    add_up: Callable[[Labels, Array], Array] = _totals,
) -> list[int]:
    """Classify each query. `settle` is told which neighbors have the largest total."""
    predictions = []
    for D in np.linalg.norm(Q[:, None] - X, axis=2):
        rows = nearest(D, k)
        labels = y[rows]
        totals = add_up(labels, weigh(D[rows]))
        predictions.append(settle(labels, totals == totals.max()))
    return predictions


def _nearest_if_tied(labels: Labels, best: Mask) -> int:
    tied = len(set(labels[best])) > 1
    return labels[0] if tied else labels[best][0]


def _classify_cases() -> Iterator[tuple[Array, Labels, Array, int]]:
    def on_a_line(
        x: list[float], y: list[int], q: list[float], k: int
    ) -> tuple[Array, Labels, Array, int]:
        return np.c_[x].astype(float), np.array(y), np.c_[q].astype(float), k

    yield on_a_line([0, 4, 5], [0, 1, 1], [1, 7], 3)  # one near point beats two
    yield on_a_line([3], [12], [3, 0], 1)
    yield on_a_line([3, 4, -2], [0, 1, 1], [1], 3)  # two beat one, unless 1/D² is used
    yield on_a_line([3, 4, -2], [0, 1, 1], [1], 2)
    yield on_a_line([1, 1, 1, 2, 2], [0, 1, 1, 0, 0], [1], 5)  # exact matches
    yield on_a_line([4, 2, -4], [0, 1, 0], [0], 3)  # a tied vote
    yield on_a_line([4, 2, -4], [1, 0, 1], [0], 3)
    yield on_a_line([2, 4, -4], [1, 0, 0], [0], 3)
    yield on_a_line([1, -1], [1, 0], [0], 1)  # equally near rows
    # Two labels tie, and the nearest neighbor has neither of them.
    yield on_a_line([3, 4, -4, 4, -4], [0, 2, 1, 1, 2], [0], 5)
    yield on_a_line([2, 2, 3], [5, 3, 3], [2], 3)  # a tie between exact matches
    yield on_a_line([2, 2, 2], [0, 1, 1], [2], 1)  # more exact matches than neighbors
    yield on_a_line([1e-9, 4e-9, 5e-9], [0, 1, 1], [0], 3)  # near is not exact
    # Another row is nearest by the largest difference, and then by their sum.
    X = np.array([[3.0, 0.0], [2.0, 2.0], [0.0, -2.5]])
    yield X, np.array([0, 1, 2]), np.array([[0.0, 0.0], [0.0, 0.4]]), 1
    rng = np.random.default_rng(0)
    yield rng.normal(size=(12, 3)), np.arange(12) % 3, rng.normal(size=(3, 3)), 5
    # With this many equal distances, a sort that is not stable changes their order.
    yield on_a_line([i * i % 7 for i in range(40)], list(range(40)), [1, 2, 3], 1)


EXERCISES: dict[str, Exercise] = {
    "1.1": Function(
        _average,
        _average_cases,
        slips={
            "You added the k outputs, but did not divide by k.": (
                lambda X, y, q, k: k * _average(X, y, q, k)
            ),
            "These are the k farthest points: argsort puts the smallest first.": (
                _average_of_farthest
            ),
            "You added absolute differences. Euclidean distance adds their squares.": (
                partial(_average, metric="manhattan")
            ),
            "You took the largest difference. Euclidean distance adds their squares.": (
                partial(_average, metric="chebyshev")
            ),
            "Use exactly k rows, even if more are equally near.": _average_of_all_tied,
            "argpartition counts from 0, so position k does not exist when k = n. "
            "Pass k - 1, or use argsort.": _average_by_partition,
            "A dictionary keeps only one of the rows that have the same distance. "
            "Use argsort.": _average_keyed_by_distance,
            "Looking up a distance always finds the first row that has it. "
            "Use argsort.": _average_found_by_distance,
        },
        others=lambda X, y, q, k: possible_means(np.linalg.norm(X - q, axis=1), y, k),
        forbidden=BEYOND_NUMPY,
    ),
    "1.2": Values(
        _moved_digits,
        slips={
            "That is the error rate. Give the accuracy.": (
                lambda: {name: 1 - value for name, value in _moved_digits().items()}
            ),
            "Shift only the test pictures, and not the training pictures.": (
                lambda: {"shifted": _accuracy()}
            ),
            "That is a shift to the left. Roll the test pictures by +1.": (
                lambda: {"shifted": _accuracy(right=-1)}
            ),
            "That is a shift down. Roll along the last axis.": (
                lambda: {"shifted": _accuracy(down=1)}
            ),
            "Reverse both the training pictures and the test pictures.": (
                lambda: {"reversed": _accuracy(reverse=True)}
            ),
        },
        # Ties decide two shifted pictures, and a shift down scores only 0.004 less.
        tolerance=0.0017,
        fractions=("shifted", "reversed"),
    ),
    "1.3": Values(
        _vote,
        slips={
            "Only the three nearest points vote.": partial(_vote, k=5),
            "A nearer point counts more: its weight is 1/D, not D.": (
                partial(_vote, power=1)
            ),
            "You weighted by 1/D². Take the square root first.": partial(
                _vote, power=-2
            ),
            "That is the vote with equal weights. Weight each point by 1/D.": (
                partial(_vote, power=0)
            ),
            "That is the fraction for blue. Give the fraction for red.": partial(
                _vote, color="blue"
            ),
        },
        fractions=("weighted share of red",),
    ),
    "1.4": Function(
        _classify,
        _classify_cases,
        slips={
            "These votes have equal weights. Rule 2 gives each the weight 1/D.": (
                partial(_classify, weigh=np.ones_like)
            ),
            "You weighted by 1/D². Take the square root to get the distance.": partial(
                _classify, weigh=lambda D: D**-2 if D.all() else D == 0
            ),
            "Rule 3: each neighbor at distance 0 has one vote. Count them.": partial(
                _classify, weigh=lambda D: 1 / D
            ),
            "A small number added to D changes the totals, and spoils their ties. "
            "Use exactly 1/D, and rule 3 for a distance of 0.": partial(
                _classify, weigh=lambda D: 1 / (D + 1e-9) if D.all() else D == 0
            ),
            "Rule 3 is only for a distance of exactly 0. Test it with ==.": partial(
                _classify, weigh=lambda D: inverse_distance(np.where(D < 1e-8, 0, D))
            ),
            "Rule 3: only the k neighbors vote, even if more rows are at distance 0.": (
                partial(_classify, nearest=_nearest_or_all_exact)
            ),
            "`totals[labels] += weights` adds only once to a label that is repeated. "
            "Use a loop, or np.bincount.": partial(_classify, add_up=_last_weights),
            "Rule 4: a tie goes to the label that appears first, not the smallest.": (
                partial(_classify, settle=lambda labels, best: labels[best].min())
            ),
            "Rule 4: go through the neighbors nearest first, not in the order of X.": (
                partial(_classify, nearest=lambda D, k: np.sort(_first_nearest(D, k)))
            ),
            "Rule 4: the winner must be one of the tied labels.": partial(
                _classify, settle=_nearest_if_tied
            ),
            "Rule 1: your sort may reorder equal distances. "
            'Use argsort with kind="stable".': partial(
                _classify, nearest=lambda D, k: np.argsort(D)[:k]
            ),
            "Rule 1: among equally near rows, the earlier row comes first.": (
                lambda X, y, Q, k: _classify(X[::-1], y[::-1], Q, k)
            ),
            "Only the k nearest rows vote, not all rows.": (
                lambda X, y, Q, k: _classify(X, y, Q, len(X))
            ),
        },
        forbidden=BEYOND_NUMPY,
    ),
}
