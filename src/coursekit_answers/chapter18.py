"""Exercises of chapter 18, Neighbors or networks?"""

from collections.abc import Callable, Collection, Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from coursekit._base.types import Array, Labels
from coursekit.evaluation import Standardizer
from coursekit.exercises.kinds import Exercise, Function, Repair, Values
from coursekit.neighbors import KNNClassifier

Mask = NDArray[np.bool_]
Hospital = tuple[Array, Labels, Labels, list[int]]

# The leaks of 18.4, each with a question that points to it.
_LEAKS = {
    "scaling": "Which rows give the standard deviations?",
    "validation": "Whose rows are counted when k is chosen?",
    "voting": "Whose rows vote in the inner loop?",
    "rows": "Whose rows vote in the final prediction?",
}


def _scale(train: Array, rows: Array) -> Array:
    scalers = [Standardizer().fit(column[~np.isnan(column)]) for column in train.T]
    mean = np.hstack([scaler.mean_ for scaler in scalers])
    scale = np.hstack([scaler.scale_ for scaler in scalers])
    return (rows - mean) / scale


def _fill_and_scale(train: Array, rows: Array) -> Array:
    return np.nan_to_num(_scale(train, rows))


def _divide_by(spread: Array, train: Array, rows: Array) -> Array:
    constant = np.nanmin(train, axis=0) == np.nanmax(train, axis=0)
    scaled = (rows - np.nanmean(train, axis=0)) / np.where(constant, 1, spread)
    return np.nan_to_num(scaled)


def _constant_up_to(limit: float, train: Array, rows: Array) -> Array:
    """Take a column for constant if its standard deviation is at most `limit`."""
    spread = np.nanstd(train, axis=0)
    scaled = (rows - np.nanmean(train, axis=0)) / np.where(spread > limit, spread, 1)
    return np.nan_to_num(scaled)


def _with_plain_mean(train: Array, rows: Array) -> Array:
    """A column with a gap in `train` becomes all NaN, and then all 0."""
    has_gap = np.isnan(train).any(axis=0)
    return _fill_and_scale(train, rows) * np.where(has_gap, 0, 1)


def _unguarded(train: Array, rows: Array, added: float = 0) -> Array:
    spread = np.nanstd(train, axis=0) + added
    return np.where(np.isnan(rows), 0, (rows - np.nanmean(train, axis=0)) / spread)


def _filled(train: Array) -> Array:
    return np.where(np.isnan(train), np.nanmean(train, axis=0), train)


def _scaling_cases() -> Iterator[tuple[Array, Array]]:
    yield np.array([[1.0], [5.0]]), np.array([[7.0], [3.0]])
    yield np.array([[1.0], [np.nan], [5.0]]), np.array([[np.nan], [7.0]])
    yield np.array([[2.0, 0.0], [2.0, 4.0]]), np.array([[5.0, 1.0], [1.0, 0.0]])
    yield np.array([[-3.0], [np.nan], [-3.0]]), np.array([[-1.0], [np.nan]])
    # The mean of three 0.1s is rounded, so their standard deviation is not quite 0.
    yield np.array([[0.1], [0.1], [0.1]]), np.array([[0.2]])
    yield np.array([[np.nan], [0.1], [0.1], [0.1]]), np.array([[0.2]])
    yield np.array([[1e-20], [5e-20]]), np.array([[7e-20]])
    yield np.array([[1], [5]]), np.array([[4]])
    yield np.array([[0.001], [0.002], [0.006]]), np.array([[0.0], [0.1]])
    yield np.array([[1000.0], [1001.0]]), np.array([[999.0]])
    yield np.array([[4.0, -1.0]]), np.array([[np.nan, 2.0]])
    rng = np.random.default_rng(0)
    table = rng.normal(3, 2, (12, 3)).round(1)
    table[[0, 4, 9, 10], [0, 2, 1, 2]] = np.nan
    yield table[:8], table[8:]


def _noise_scores(
    leaky: int = 200,
    honest: int = 100,
    k: int = 15,
    rate: Callable[[Array], Array] = np.abs,
) -> dict[str, float]:
    """Score k-NN twice. `leaky` and `honest` count the rows that the rating sees."""
    X = np.random.default_rng(0).normal(size=(200, 5000))
    y = np.arange(200) % 2
    scores = {}
    for name, n in [("leaky", leaky), ("honest", honest)]:
        signs = 1 - 2 * y[:n]
        ratings = rate(signs @ X[:n])
        best_columns = np.argsort(ratings)[-100:]
        train, test = np.split(X[:, best_columns], 2)
        scores[name] = KNNClassifier(k).fit(train, y[:100]).score(test, y[100:])
    return scores


def _work_by_hand(
    biases: int = 1, uses: int = 3, epochs: int = 40, d: int = 19
) -> dict[str, int]:
    """Count the work. `d` is what one distance costs."""
    n = 1000
    weights = (19 + biases) * 20 + (20 + biases) * 5
    training = uses * weights * n * epochs
    return {
        "weights": weights,
        "training": training,
        "1-NN query": n * d,
        "queries": training // (n * d - weights) + 1,
    }


def _with_free_queries() -> dict[str, int]:
    work = _work_by_hand()
    return {"queries": work["training"] // work["1-NN query"] + 1}


def _nested(
    X: Array, y: Labels, people: Labels, ks: list[int], bugs: Collection[str] = ()
) -> tuple[Labels, list[int]]:
    """Do nested cross-validation by person, with the named leaks left in."""
    groups = [people == person for person in np.unique(people)]

    def votes(train: Mask, rows: Mask) -> Labels:
        """Return each row's prediction, with one column for each k."""
        measured = X if "scaling" in bugs else X[train]
        Z = X / measured.std(axis=0)
        order = ((Z[rows, None] - Z[train]) ** 2).sum(axis=2).argsort(axis=1)
        ones = y[train][order].cumsum(axis=1)[:, np.subtract(ks, 1)]
        return np.where(2 * ones > ks, 1, 0)

    def choose(test: Mask) -> int:
        """Return the place in `ks` of the k that is best on the other people."""
        voters = np.ones_like(test) if "voting" in bugs else ~test
        correct = np.zeros(len(ks), dtype=int)
        for rows in groups:
            if rows is not test or "validation" in bugs:
                correct += (votes(voters & ~rows, rows) == y[rows, None]).sum(axis=0)
        return int(correct.argmax())

    predictions = np.zeros_like(y)
    chosen = []
    for test in groups:
        best = choose(test)
        chosen.append(ks[best])
        if "rows" in bugs:
            held_out = [np.arange(len(y)) == row for row in np.flatnonzero(test)]
        else:
            held_out = [test]
        for rows in held_out:
            predictions[rows] = votes(~rows, rows)[:, best]
    return predictions, chosen


def _hospital(seed: int, ks: list[int], sizes: list[int]) -> Hospital:
    rng = np.random.default_rng(seed)
    n = sum(sizes)
    people = rng.permutation(np.repeat([2, 3, 5, 8], sizes))
    X = (rng.normal(size=(n, 2)) * rng.choice([1, 5], (n, 2))).round(2)
    return X, rng.choice([0, 1], n), people, ks


def _hospital_cases() -> Iterator[Hospital]:
    # In these four, each leak changes the result even when it is the only one left.
    for seed, ks in [(8, [1, 3]), (25, [3, 1]), (102, [1, 3]), (291, [3, 1])]:
        yield _hospital(seed, ks, [2, 3, 3, 2])
    for seed in range(3):
        yield _hospital(seed, [5, 1, 3], [9, 2, 6, 4])


EXERCISES: dict[str, Exercise] = {
    "18.1": Function(
        _fill_and_scale,
        _scaling_cases,
        slips={
            "You measured `rows`. Compute both statistics from `train`.": (
                lambda train, rows: _fill_and_scale(rows, rows)
            ),
            "That leaks: do not use `rows` for the mean or the standard deviation.": (
                lambda train, rows: _fill_and_scale(np.vstack([train, rows]), rows)
            ),
            "The gaps are still NaN. Put 0 in them, after scaling.": _scale,
            "Put 0 in the gaps after scaling, when 0 is the mean, not before.": (
                lambda train, rows: _scale(train, np.nan_to_num(rows))
            ),
            "For the variance, divide by the count, not by one less: ddof=0.": (
                lambda train, rows: _divide_by(np.nanstd(train, 0, ddof=1), train, rows)
            ),
            "Filling `train` first shrinks its standard deviation. Skip its gaps.": (
                lambda train, rows: _fill_and_scale(_filled(train), rows)
            ),
            "One gap makes a plain mean NaN. Use np.nanmean and np.nanstd.": (
                _with_plain_mean
            ),
            "A constant column has standard deviation 0. Divide it by 1 instead.": (
                _unguarded
            ),
            "np.nan_to_num hides a division by 0. Divide a constant column by 1.": (
                lambda train, rows: np.nan_to_num(_unguarded(train, rows))
            ),
            "Add nothing to the standard deviation. Divide a constant column by 1.": (
                partial(_unguarded, added=1e-8)
            ),
            "Equal values can have a standard deviation just above 0, by rounding. "
            "Test whether the column's smallest and largest values are equal.": (
                partial(_constant_up_to, 0)
            ),
            "These values are tiny, but not equal. Compare them exactly, with ==.": (
                partial(_constant_up_to, 1e-8)
            ),
            "Divide by the standard deviation, not by the variance.": (
                lambda train, rows: _divide_by(np.nanvar(train, axis=0), train, rows)
            ),
        },
        forbidden=("Standardizer", "StandardScaler", "SimpleImputer", "DataFrame"),
    ),
    "18.2": Values(
        _noise_scores,
        slips={
            "You used only the first 100 rows. The leaky ratings use all 200.": (
                partial(_noise_scores, leaky=100)
            ),
            "You used the test rows. The honest ratings use the first 100 rows.": (
                partial(_noise_scores, honest=200)
            ),
            "That is what 1-NN scores. Use k = 15.": partial(_noise_scores, k=1),
            "Rate a column by the absolute value of the difference.": partial(
                _noise_scores, rate=lambda difference: difference
            ),
            "You kept the lowest ratings: argsort puts the smallest first.": partial(
                _noise_scores, rate=lambda difference: -abs(difference)
            ),
        },
        fractions=("leaky", "honest"),
    ),
    "18.3": Values(
        _work_by_hand,
        slips={
            "Each hidden unit and each output unit has a bias too.": partial(
                _work_by_hand, biases=0
            ),
            "Training uses each weight three times for each example.": partial(
                _work_by_hand, uses=1
            ),
            "That is the work of one epoch. Count all 40.": partial(
                _work_by_hand, epochs=1
            ),
            "Each distance takes one multiply-add for each feature.": partial(
                _work_by_hand, d=1
            ),
            "The network's queries are not free: each uses every weight once.": (
                _with_free_queries
            ),
            "Round up: after so many queries, 1-NN has still done less work.": lambda: {
                "queries": _work_by_hand()["queries"] - 1
            },
        },
    ),
    "18.4": Repair(_nested, _hospital_cases, bugs=_LEAKS),
}
