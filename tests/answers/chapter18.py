"""Right and wrong answers to the exercises of chapter 18."""

from itertools import product
from statistics import fmean, pstdev

import numpy as np

from coursekit.evaluation import Standardizer
from coursekit.neighbors import KNNClassifier
from tests.answers.points import numbers, size


def by_columns(train, rows):
    result = np.zeros(rows.shape)
    for (i, j), value in np.ndenumerate(rows):
        known = [x for x in train[:, j].tolist() if not np.isnan(x)]
        if not np.isnan(value):
            result[i, j] = (value - fmean(known)) / (pstdev(known) or 1)
    return result


def one_if_constant(spread, train):
    return np.where(np.nanmin(train, axis=0) == np.nanmax(train, axis=0), 1, spread)


def one_if_zero(spread, train):
    return np.where(spread == 0, 1, spread)


def one_if_nearly_zero(spread, train):
    return np.where(np.isclose(spread, 0), 1, spread)


def one_if_no_range(spread, train):
    """A gap makes the range NaN, and then only the test for 0 is left."""
    return np.where((np.ptp(train, axis=0) == 0) | (spread == 0), 1, spread)


def one_if_like_first_row(spread, train):
    constant = np.all((train == train[0]) | np.isnan(train), axis=0)
    return np.where(constant, 1, spread)


def scaling(mean=np.nanmean, deviation=np.nanstd, guard=one_if_constant):
    def fill_and_scale(train, rows):
        spread = guard(deviation(train, axis=0), train)
        return np.nan_to_num((rows - mean(train, axis=0)) / spread)

    return fill_and_scale


def unguarded(train, rows):
    scaled = (rows - np.nanmean(train, axis=0)) / np.nanstd(train, axis=0)
    scaled[np.isnan(scaled)] = 0
    return scaled


def filling_train(train, rows):
    filled = np.where(np.isnan(train), np.nanmean(train, axis=0), train)
    return by_columns(filled, rows)


def keeping_gaps(train, rows):
    return by_columns(train, rows) + 0 * rows


def in_place(train, rows):
    rows = np.asarray(rows, dtype=float)  # no copy, if it holds floats
    rows[:] = by_columns(train, rows)
    return rows


def into_zeros_like(train, rows):
    result = np.zeros_like(rows)
    result[:] = by_columns(train, rows)
    return result


def sample_deviation(train, axis):
    return np.nan_to_num(np.nanstd(train, axis, ddof=1))


def nested(scale_on=None, count_test=False, test_votes=False, by_row=False, pick=max):
    """Nested cross-validation with the kit's estimators, and with sets of rows."""

    def evaluate(X, y, people, ks):
        everyone = set(range(len(y)))
        groups = [set(np.flatnonzero(people == p)) for p in sorted(set(people))]

        def guess(train, rows, k, outer=everyone):
            basis = {None: train, "all": everyone, "outer": outer}[scale_on]
            Z, train = Standardizer().fit(X[[*basis]]).transform(X), [*train]
            return KNNClassifier(k).fit(Z[train], y[train]).predict(Z[rows])

        def choose(test):
            rest = everyone - test
            pool = everyone if test_votes else rest
            folds = [group for group in groups if count_test or group != test]
            right = dict.fromkeys(ks, 0)
            for fold, k in product(folds, ks):
                rows = sorted(fold)
                right[k] += np.sum(guess(pool - fold, rows, k, rest) == y[rows])
            return pick(ks, key=right.get)

        chosen, predictions = [choose(test) for test in groups], {}
        for test, k in zip(groups, chosen):
            for row in test:
                train = everyone - ({row} if by_row else test)
                predictions[row] = guess(train, [row], k, train)[0]
        return [predictions[row] for row in range(len(y))], chosen

    return evaluate


def by_the_kit(train, rows):
    return Standardizer().fit(np.nan_to_num(train)).transform(np.nan_to_num(rows))


def table_with_gaps(rng):
    n, d = size(rng, 6), size(rng, 3)
    table = numbers(rng, n + size(rng, 3), d)
    if rng.random() < 0.2:
        return tuple(np.split(table.astype(int), [n]))
    table = table * rng.choice([1e-12, 0.1, 1, 1e6], d)
    gaps = rng.random(table.shape) < 0.3
    gaps[rng.integers(n, size=d), range(d)] = False  # each column has a known value
    return tuple(np.split(np.where(gaps, np.nan, table), [n]))


def hospital(rng):
    ids = rng.choice(50, size(rng, 4, least=3), replace=False)
    people = rng.permutation(np.repeat(ids, rng.integers(3, 5, len(ids))))
    X = rng.normal(size=(len(people), size(rng, 2)))
    y = rng.random(len(people)) < rng.choice([0, 0.5, 0.5])
    ks = rng.permutation([1, 3])[: size(rng, 2)]
    return X, y.astype(int), people, ks.tolist()


INPUTS = {"18.1": table_with_gaps, "18.4": hospital}

RIGHT = {
    "18.4": [nested()],
    "18.1": [by_columns, scaling()],
    "18.2": [{"leaky": 0.91, "honest": 0.53}],
    "18.3": [{"weights": 505, "training": 6.06e7, "queries": 3277}],
}

WRONG = {
    "18.1": [
        (lambda train, rows: scaling()(rows, rows), "You measured `rows`"),
        (lambda train, rows: by_columns(np.r_[train, rows], rows), "That leaks"),
        (keeping_gaps, "still NaN"),
        (lambda train, rows: by_columns(train, np.nan_to_num(rows)), "not before"),
        (scaling(deviation=sample_deviation), "ddof=0"),
        (filling_train, "shrinks its standard deviation"),
        (scaling(np.mean, np.std), "Use np.nanmean"),
        (scaling(guard=lambda s, train: s), "hides a division by 0"),
        (unguarded, "Divide it by 1"),
        (scaling(guard=lambda s, train: s + 1e-8), "Add nothing"),
        (scaling(deviation=np.nanvar), "not by the variance"),
        (scaling(guard=one_if_zero), "just above 0, by rounding"),
        (scaling(guard=one_if_no_range), "input:    train=[[nan], [0.1], [0.1]"),
        (scaling(guard=one_if_like_first_row), "input:    train=[[nan], [0.1], [0.1]"),
        (scaling(guard=one_if_nearly_zero), "tiny, but not equal"),
        (into_zeros_like, "holds integers"),
        (by_the_kit, "`Standardizer` is not allowed"),
        (in_place, "you changed rows"),
        (scaling(mean=np.nanmedian), "not right yet"),
        (scaling(mean=lambda train, axis: np.nanmean(train)), "not right yet"),
        (scaling(guard=lambda s, train: s + 1e-12), "not right yet"),
        (scaling(guard=lambda s, train: np.maximum(s, 1)), "not right yet"),
        (scaling(guard=lambda s, train: np.where(s < 0.01, 1, s)), "not right yet"),
        (scaling(guard=lambda s, train: np.where(s, s, np.inf)), "not right yet"),
        # A gap hides that the known values are equal.
        (scaling(guard=lambda s, train: s + (np.ptp(train, 0) == 0)), "not right yet"),
        (lambda train, rows: by_columns(train, rows).clip(-5, 5), "not right yet"),
    ],
    "18.2": [
        ({"leaky": 91}, "not a percentage"),
        ({"honest": 53}, "not a percentage"),
        ({"leaky": 0.53}, "only the first 100 rows"),
        ({"honest": 0.91}, "used the test rows"),
        ({"leaky": 0.67}, "Use k = 15"),
        ({"leaky": 0.87, "honest": 0.48}, "the absolute value"),
        ({"leaky": 0.4, "honest": 0.45}, "the lowest ratings"),
    ],
    "18.3": [
        ({"weights": 480}, "has a bias too"),
        ({"training": 57_600_000}, "has a bias too"),
        ({"training": 20_200_000}, "three times"),
        ({"training": 1_515_000}, "one epoch"),
        ({"1-NN query": 1000}, "for each feature"),
        ({"queries": 3190}, "not free"),
        ({"queries": 3276}, "Round up"),
    ],
    "18.4": [
        (nested(scale_on="all"), "give the standard deviations"),
        (nested(count_test=True), "counted when k is chosen"),
        (nested(test_votes=True), "vote in the inner loop"),
        (nested(by_row=True), "vote in the final prediction"),
        (nested(count_test=True, test_votes=True), "Bugs left: 2 of 4"),
        (nested("all", True, True, True), "Bugs left: 4 of 4"),
        (0.4, "Pass the function itself"),
        (lambda X, y, people, ks: y, "expected:"),
        (nested(scale_on="outer"), "added a new one"),
        (nested(pick=lambda ks, key: max(ks[::-1], key=key)), "not right yet"),
    ],
}

HARMLESS = {
    "18.1": {
        "return np.where(np.isnan(rows), 0, scaled)": "both have the same gaps",
    },
    "18.4": {
        "predictions, chosen = (np.ones(len(y), int), [])": "each entry is replaced",
        **{
            f"predictions, chosen = (np.zeros(len({name}), int), [])": "it has n rows"
            for name in ("X", "people")
        },
        "correct = np.ones(len(ks))": "every k gains the same",
        **{
            f"correct = np.zeros(len({name}))": "the extra entries stay 0, and lose"
            for name in ("X", "y", "people", "predictions", "test")
        },
    },
}
