"""Exercises of chapter 9, Keeping fewer points."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations

import numpy as np

from coursekit._base.types import Array, Indices, Labels
from coursekit.datasets import load_optdigits
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.neighbors import KNNClassifier, condense
from coursekit.neighbors.condensing import Visit, hart
from coursekit.neighbors.metrics import Euclidean
from coursekit_answers._bans import BEYOND_NUMPY

_X = np.array([[2.0], [6], [9], [7], [15], [4], [12]])
_Y = np.array(list("AABBBAB"))


def _right(X: Array, y: Labels, rows: list[int]) -> Labels:
    """Mark the points that 1-NN on the given rows labels correctly."""
    nearest = np.linalg.norm(X[:, None] - X[rows], axis=2).argmin(axis=1)
    return np.asarray(y[rows][nearest] == y)


def _without(rows: list[int], row: int) -> list[int]:
    return [other for other in rows if other != row]


def _trim_testing(
    X: Array, y: Labels, kept: list[int], tested: list[int] | slice
) -> list[int]:
    for row in list(kept):
        rest = _without(kept, row)
        if _right(X, y, rest)[tested].all():
            kept = rest
    return kept


def _trim(X: Array, y: Labels, kept: list[int]) -> list[int]:
    return _trim_testing(X, y, kept, tested=slice(None))


def _trim_in_place(X: Array, y: Labels, kept: list[int]) -> list[int]:
    for row in kept:
        if _right(X, y, _without(kept, row)).all():
            kept.remove(row)
    return kept


def _trim_each_alone(X: Array, y: Labels, kept: list[int]) -> list[int]:
    return [row for row in kept if not _right(X, y, _without(kept, row)).all()]


def _trim_repeatedly(X: Array, y: Labels, kept: list[int]) -> list[int]:
    rest = _trim(X, y, kept)
    return rest if rest == kept else _trim_repeatedly(X, y, rest)


def _trim_in_sorted_order(X: Array, y: Labels, kept: list[int]) -> list[int]:
    rest = _trim(X, y, sorted(kept))
    return [row for row in kept if row in rest]


def _trim_sorting_at_a_drop(X: Array, y: Labels, kept: list[int]) -> list[int]:
    rest = _trim(X, y, kept)
    return rest if rest == kept else sorted(rest)


def _trim_cases() -> Iterator[tuple[Array, Labels, list[int]]]:
    # The statement has no rule for ties, so no result here depends on one.
    yield np.array([[0.0], [1], [9]]), np.array([0, 0, 1]), [0, 1, 2]
    yield np.array([[0.0], [3], [10], [6]]), np.array([0, 0, 1, 0]), [1, 0, 2]
    yield np.array([[0.0], [1], [2], [9]]), np.array([0, 0, 0, 1]), [0, 1, 2, 3]
    yield np.array([[0.0], [1], [9]]), np.array([0, 0, 1]), [1, 0, 2]
    yield np.array([[0.0], [3], [10], [6]]), np.array([0, 0, 1, 0]), [1, 2, 0]
    yield np.array([[0.0], [9]]), np.array([0, 1]), [1, 0]
    yield np.array([[0.0], [1], [9]]), np.array([0, 0, 1]), [2, 0, 1]
    yield np.array([[4], [4], [9]]), np.array([7, 7, -1]), [2, 1, 0]  # a copy
    # Row 0 is needed only while row 2 is kept, so a second pass would drop it.
    X = np.array([[4.0], [5], [7], [9], [2], [0.5]])
    yield X, np.array([0, 0, 1, 1, 0, 1]), [0, 2, 3, 4, 5]
    rng = np.random.default_rng(0)
    for n, d in [(12, 2), (25, 2), (25, 3), (40, 2), (30, 4)]:
        X = rng.normal(size=(n, d))
        y = (X[:, -2:] > 0).sum(axis=1)
        yield X, y, condense(X, y).tolist()
    # One error in so many points is still an error.
    X = np.r_[np.arange(119.0), 130][:, None]
    yield X, np.arange(120) // 119, [0, 118, 119]


@cache
def _condensed_digits() -> tuple[Array, Labels, Indices]:
    X, y = load_optdigits("train")
    return X, y, condense(X, y)


@cache
def _errors(k: int, part: str) -> Labels:
    """Mark the digits of a part that k-NN on the kept digits gets wrong."""
    X, y, kept = _condensed_digits()
    Q, truth = load_optdigits(part)
    return KNNClassifier(k).fit(X[kept], y[kept]).predict(Q) != truth


def _more_voters(
    count: Callable[[Labels], float] = np.sum, part: str = "train"
) -> dict[str, float]:
    return {f"k={k}": count(_errors(k, part)) for k in (1, 3, 15)}


def _moves(order: Sequence[int] = range(7)) -> list[Visit]:
    return [visit for visit in hart(_X, _Y, order, Euclidean()) if visit.moved]


def _kept(rows: list[int]) -> dict[str, set[float]]:
    return {"kept": set(_X[rows, 0])}


def _smallest_size() -> int:
    """Return the size of the smallest subset that labels every point correctly."""
    for size in range(1, len(_X)):
        for rows in combinations(range(len(_X)), size):
            if _right(_X, _Y, list(rows)).all():
                return size
    return len(_X)


def _condense_by_hand() -> dict[str, object]:
    last = _moves()[-1]
    return {
        **_kept(last.kept),
        "passes": last.pass_number + 1,
        "smallest": _smallest_size(),
    }


def _after_one_pass() -> dict[str, set[float]]:
    first_pass = [visit for visit in _moves() if visit.pass_number == 1]
    return _kept(first_pass[-1].kept)


def _survivors(bug: str, D: list[list[float]], y: list[int], k: int) -> list[int]:
    rows = []
    for i, distances in enumerate(D):
        others = sorted(range(len(D)), key=lambda j: distances[j])
        others.remove(others[0] if bug == "itself" else i)
        if bug == "zeros":
            others.sort(key=lambda j: distances[j] == 0)
        votes = sum(y[j] == y[i] for j in others[:k])
        majority = 2 * votes > k
        tied = 2 * votes == k
        if majority or (tied and bug == "half"):
            rows.append(i)
    return rows


def _voter(bug: str, distances: list[float], kept: list[int]) -> int:
    """Return the place in `kept` of the point that gives its label."""
    if bug == "never nearer":
        return 0
    nearest = min(distances)
    tied = [place for place, distance in enumerate(distances) if distance == nearest]
    if bug == "lower row":
        return min(tied, key=lambda place: kept[place])
    return tied[-1] if bug in ("tie", "first and tie") else tied[0]


def _kept_with(bug: str, X: Array, y: Labels, k: int) -> list[int]:
    """Edit and then condense, with one of the exercise's bugs or with none."""
    points = X.tolist()
    labels = y.tolist()
    D = [[math.dist(a, b) for b in points] for a in points]
    rows = _survivors(bug, D, labels, k)
    kept = rows[:1]
    first = 0 if bug in ("first", "first and tie") else rows[0]
    kept_labels = [labels[first]]
    if bug == "no copy":
        for i in rows:
            D[i][i] = math.inf
    for _ in rows:
        wrong = []
        for i in rows:
            distances = [D[i][j] for j in kept]
            predicted = kept_labels[_voter(bug, distances, kept)]
            wrong.append(predicted != labels[i])
            if wrong[-1]:
                kept.append(i)
                kept_labels.append(labels[i])
        another_pass = wrong[-1] if bug == "stop" else any(wrong)
        if not another_pass:
            break
    return kept


def _edited_and_condensed(X: Array, y: Labels, k: int) -> list[int]:
    return _kept_with("", X, y, k)


def _bug_cases() -> Iterator[tuple[Array, Labels, int]]:
    # Each of the first five shows one bug alone, and can be worked out on paper.
    for x, y, k in [
        ([3, 0, 1, 10, 11], [1, 0, 0, 1, 1], 1),
        ([11, 13, 2, 1, 4, 0], [1, 1, 0, 0, 1, 0], 2),
        ([15, 13, 5, 12, 0, 10, 9], [0, 0, 0, 0, 1, 1, 1], 1),
        ([5, 4, 6, 11, 8], [0, 0, 1, 1, 1], 1),
        ([6, 8, 4, 0, 6], [1, 1, 0, 0, 0], 1),
        # A pass goes on after it keeps a point. If it began again, row 1 would be kept.
        ([0, 4, 7, 8, 5], [0, 0, 1, 1, 0], 1),
        # Row 2 is kept before row 1, and row 3 lies halfway between them.
        ([9, 4, 0, 2, 5, 7, 1], [1, 1, 0, 0, 1, 1, 0], 1),
        # This takes five passes.
        ([-729, -81, -9, -2, -1, 243, 27, 3, 4], [0, 0, 0, 0, 0, 1, 1, 1, 1], 1),
    ]:
        yield np.array(x, dtype=float)[:, None], np.array(y), k
    rng = np.random.default_rng(0)
    X = rng.integers(7, size=(20, 2)).astype(float)
    noisy_sums = X.sum(axis=1) + rng.integers(3, size=20)
    yield X, noisy_sums.astype(int) // 5, 3
    # Row 2 is nearer to row 0 than to row 1, but not by the Manhattan distance.
    yield np.array([[3.0, 3], [-5, 0], [0, 0], [-6, 0]]), np.array([0, 1, 0, 1]), 1


EXERCISES: dict[str, Exercise] = {
    "9.1": Function(
        _trim,
        _trim_cases,
        slips={
            "Test all n points, also those that were never kept.": (
                lambda X, y, kept: _trim_testing(X, y, kept, tested=kept)
            ),
            "A loop skips rows if you remove some from its list. Loop over a copy.": (
                _trim_in_place
            ),
            "Go through `kept` in the order given, without sorting it.": (
                lambda X, y, kept: _trim(X, y, sorted(kept))
            ),
            "Return the rows in the order given, without sorting them.": (
                lambda X, y, kept: sorted(_trim(X, y, kept))
            ),
            "Test the rows in the order of `kept`, not in increasing order.": (
                _trim_in_sorted_order
            ),
            "Dropping a row sorts your list, as np.setdiff1d does. Keep the order.": (
                _trim_sorting_at_a_drop
            ),
            "Go through `kept` from its first row to its last.": (
                lambda X, y, kept: _trim(X, y, kept[::-1])[::-1]
            ),
            "Go through `kept` only once.": _trim_repeatedly,
            "A dropped row must stay out when you test the later ones.": (
                _trim_each_alone
            ),
        },
        may_change=("kept",),
    ),
    "9.2": Values(
        _more_voters,
        slips={
            "Count the errors; do not give the accuracy.": partial(
                _more_voters, lambda wrong: (~wrong).mean()
            ),
            "Count the errors; do not give the error rate.": partial(
                _more_voters, np.mean
            ),
            "That counts the right labels. Count the wrong ones.": partial(
                _more_voters, lambda wrong: np.sum(~wrong)
            ),
            "Those are errors on the kept digits. Predict all the digits.": partial(
                _more_voters, lambda wrong: wrong[_condensed_digits()[2]].sum()
            ),
            "Those are errors on the test digits. Use the training digits.": partial(
                _more_voters, part="test"
            ),
        },
    ),
    "9.3": Values(
        _condense_by_hand,
        slips={
            "One pass is not enough: test the waiting points again.": _after_one_pass,
            "A newly kept point can cause new errors. Use it in later tests.": (
                lambda: _kept(_moves()[-2].kept)
            ),
            "Test the points in the order of the table, not by increasing x.": (
                lambda: _kept(_moves(_X[:, 0].argsort().tolist())[-1].kept)
            ),
            "The first point is kept too.": lambda: _kept([v.row for v in _moves()]),
            "Give the values of x, not the row numbers.": (
                lambda: {"kept": set(_moves()[-1].kept)}
            ),
            "Count the last pass too, which keeps nothing.": (
                lambda: {"passes": _moves()[-1].pass_number}
            ),
            "Hart's subset need not be the smallest.": (
                lambda: {"smallest": len(_moves()[-1].kept)}
            ),
        },
    ),
    "9.4": Function(
        _edited_and_condensed,
        _bug_cases,
        slips={
            "Look at the labels that are predicted before the first pass.": (
                partial(_kept_with, "first and tie")
            ),
            "The first point is kept again. Look at the label that it predicts.": (
                partial(_kept_with, "first")
            ),
            "Look at which points survive when a vote is tied.": (
                partial(_kept_with, "half")
            ),
            "Look at when the passes stop.": partial(_kept_with, "stop"),
            "Look at a point that is equally near to two kept points.": (
                partial(_kept_with, "tie")
            ),
            "Look at the neighbors of a point that occurs twice.": (
                partial(_kept_with, "itself")
            ),
            "An equal point is a neighbor too. Leave out only the point itself.": (
                partial(_kept_with, "zeros")
            ),
            "Of two equally near kept points, take the one that was kept earlier.": (
                partial(_kept_with, "lower row")
            ),
            "No prediction changes. Look at `distance` when you compare with it.": (
                partial(_kept_with, "never nearer")
            ),
            "Condensing needs the zeros on the diagonal of D. Change a copy of D.": (
                partial(_kept_with, "no copy")
            ),
        },
        forbidden=BEYOND_NUMPY,
    ),
}
