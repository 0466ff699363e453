"""Answers to the exercises of chapter 1."""

import math

import numpy as np

from coursekit.neighbors import KNNClassifier, KNNRegressor, pairwise_distances
from tests.answers.points import numbers, query, size, unit


def by_loop(X, y, q, k):
    pairs = [(sum((a - b) ** 2 for a, b in zip(x, q)), out) for x, out in zip(X, y)]
    return sum(out for _, out in sorted(pairs)[:k]) / k


def later_row_first(X, y, q, k):
    return y[np.argsort(-distances(X, q), kind="stable")[-k:]].mean()


def by_partition(X, y, q, k):
    return y[np.argpartition(distances(X, q), k - 1)[:k]].mean()


def partitions_at_k(X, y, q, k):
    return y[np.argpartition(distances(X, q), k)[:k]].mean()


def largest_output_first(X, y, q, k):
    return y[np.lexsort((-y, distances(X, q)))[:k]].mean()


def one_at_a_time(used):
    """Take the nearest row k times, and give it the distance `used(D)` each time."""

    def knn_average(X, y, q, k):
        D = distances(X, q)
        total = 0
        for _ in range(k):
            total += y[D.argmin()]
            D[D.argmin()] = used(D)
        return total / k

    return knn_average


def sorts_whole_rows(X, y, q, k):
    """At equal distances Python compares the rows, and fails if d is 2 or more."""
    return np.mean([out for _, _, out in sorted(zip(distances(X, q), X, y))[:k]])


def looks_up_distances(X, y, q, k):
    D = list(distances(X, q))
    return np.mean([y[D.index(distance)] for distance in sorted(D)[:k]])


def by_the_regressor(X, y, q, k):
    return KNNRegressor(k).fit(X, y).predict([q])[0]


def by_the_kits_distances(X, y, q, k):
    return y[pairwise_distances([q], X)[0].argsort()[:k]].mean()


def distances(X, q):
    return np.linalg.norm(X - q, axis=1)


def nearest_by(distance):
    return lambda X, y, q, k: y[np.argsort(distance(X - q), kind="stable")[:k]].mean()


def combined_by(combine):
    return lambda X, y, q, k: combine(y[np.argsort(distances(X, q))[:k]])


def within_kth_distance(X, y, q, k):
    D = distances(X, q)
    return y[np.less_equal(D, sorted(D)[k - 1])].mean()


def keyed_by_distance(X, y, q, k):
    outputs = dict(zip(distances(X, q), y))
    return np.mean([outputs[D] for D in sorted(outputs)[:k]])


def skips_distance_zero(X, y, q, k):
    D = distances(X, q)
    return y[D > 0][np.argsort(D[D > 0])[:k]].mean()


def subtracts_in_place(X, y, q, k):
    X -= q
    return y[np.argsort((X**2).sum(axis=1))[:k]].mean()


def inverse(distances, power=1):
    if 0 in distances:
        return [float(D == 0) for D in distances]
    return [D**-power for D in distances]


def padded(distances):
    return [1 / (D + 1e-9) for D in distances]


def nearly_zero_is_zero(distances):
    return inverse([0 if np.isclose(D, 0) else D for D in distances])


def classifier(weigh=inverse, settle=lambda tied, labels: tied[0], step=1, extra=0):
    """Return a classifier in plain Python, with some of its rules changed."""

    def one(X, y, q, k):
        rows = sorted(range(len(X))[::step], key=lambda i: math.dist(X[i], q))
        rows, totals = rows[: k + extra], {}
        for i, weight in zip(rows, weigh([math.dist(X[i], q) for i in rows])):
            totals[y[i]] = totals.get(y[i], 0) + weight
        tied = [label for label in totals if totals[label] == max(totals.values())]
        return settle(tied, y[rows]) if len(tied) > 1 else tied[0]

    return lambda X, y, Q, k: [one(X, y, q, k) for q in Q]


def all_queries_at_once(X, y, Q, k):
    D = np.linalg.norm(Q[:, None] - X, axis=2)
    rows = D.argsort(kind="stable")[:, :k]
    D, labels = np.take_along_axis(D, rows, 1), y[rows]
    weights = np.where(D[:, :1] == 0, D == 0, 1 / D)
    totals = ((labels[:, :, None] == labels[:, None]) * weights[:, None]).sum(axis=2)
    return labels[np.arange(len(Q)), totals.argmax(axis=1)]


def every_exact_match_votes(X, y, Q, k):
    def one(q):
        matches = np.sum(distances(X, q) == 0)
        return classifier()(X, y, [q], max(k, matches))[0]

    return [one(q) for q in Q]


def settles_in_row_order(X, y, Q, k):
    def one(q):
        rows = sorted(distances(X, q).argsort(kind="stable")[:k])
        totals = np.bincount(y[rows], inverse(distances(X, q)[rows]))
        return y[rows][totals[y[rows]].argmax()]

    return [one(q) for q in Q]


def with_a_table(add, labels=100):
    """Return a classifier that keeps a total for each of so many labels."""

    def one(X, y, q, k):
        rows = distances(X, q).argsort(kind="stable")[:k]
        totals = np.zeros(labels)
        add(totals, y[rows], inverse(distances(X, q)[rows]))
        return y[rows][totals[y[rows]].argmax()]

    return lambda X, y, Q, k: [one(X, y, q, k) for q in Q]


def add_by_index(totals, labels, weights):
    totals[labels] += weights


def by_the_kit(X, y, Q, k):
    return KNNClassifier(k, weighting="distance", ties="nearest").fit(X, y).predict(Q)


def average_input(rng):
    n = size(rng, 8)
    X = numbers(rng, n, size(rng, 4))
    scale = unit(rng)
    return scale * X, numbers(rng, n), scale * query(rng, X), size(rng, n)


def classify_input(rng):
    """Tied totals are exact: they come from copies, or from powers of 2."""
    n = size(rng, 20)
    d = size(rng, 3)
    m = size(rng, 3)
    if rng.random() < 0.5:
        places = rng.normal(size=(6, d))
        X = rng.choice(places[:4], n)
        Q = rng.choice(places, m)
    else:
        directions = rng.choice(np.eye(d), n)
        X = directions * rng.choice([-4, -2, -1, 0, 1, 2, 4], (n, 1))
        Q = np.zeros((m, d))
    y = rng.choice([0, 1, 2, 30][: size(rng, 4)], n)
    scale = rng.choice([2.0**-30, 1, 2.0**10])
    return scale * X, y, scale * Q, size(rng, n)


RIGHT = {
    "1.1": [
        by_loop,
        later_row_first,
        largest_output_first,
        by_partition,
        one_at_a_time(lambda D: np.inf),
    ],
    "1.2": [{"shifted": 0.697, "reversed": 0.98}, {"shifted": 1250 / 1797}],
    "1.3": [{"weighted winner": "Red", "weighted share of red": 0.63}],
    "1.4": [classifier(), all_queries_at_once, with_a_table(np.add.at)],
}
WRONG = {
    "1.1": [
        (combined_by(np.sum), "did not divide"),
        (combined_by(np.median), "not right yet"),
        (combined_by(lambda y: y.sum() // len(y)), "not right yet"),
        (combined_by(lambda y: y[:3].mean()), "not right yet"),
        (nearest_by(lambda V: -(V**2).sum(axis=1)), "farthest"),
        (nearest_by(lambda V: abs(V).sum(axis=1)), "absolute differences"),
        (nearest_by(lambda V: abs(V).max(axis=1)), "largest difference"),
        (nearest_by(lambda V: V.sum(axis=1) ** 2), "not right yet"),
        (nearest_by(lambda V: (V[:, :1] ** 2).sum(axis=1)), "not right yet"),
        (nearest_by(lambda V: (V[:, :2] ** 2).sum(axis=1)), "not right yet"),
        (nearest_by(lambda V: (V[:, :3] ** 2).sum(axis=1)), "not right yet"),
        (within_kth_distance, "exactly k rows"),
        (keyed_by_distance, "A dictionary keeps only one"),
        (looks_up_distances, "finds the first row"),
        (partitions_at_k, "when k = n"),
        (sorts_whole_rows, "ValueError"),
        (one_at_a_time(lambda D: 999), "not right yet"),
        (one_at_a_time(np.max), "not right yet"),
        (combined_by(lambda y: np.unique(y).mean()), "not right yet"),
        (nearest_by(lambda V: np.linalg.norm(V, axis=1).round(2)), "not right yet"),
        (by_the_regressor, "`KNNRegressor` is not allowed"),
        (by_the_kits_distances, "`pairwise_distances` is not allowed"),
        (skips_distance_zero, "not right yet"),
        (subtracts_in_place, "you changed X"),
    ],
    "1.2": [
        ({"shifted": 69.7, "reversed": 98.0}, "not a percentage"),
        ({"shifted": 0.303}, "error rate"),
        ({"shifted": 0.98}, "only the test pictures"),
        ({"shifted": 0.707}, "to the left"),
        ({"shifted": 0.692}, "shift down"),
        ({"reversed": 0.439}, "Reverse both"),
    ],
    "1.3": [
        ({"uniform winner": "red"}, "three nearest"),
        ({"weighted winner": "blue"}, "1/D, not D"),
        ({"weighted share of red": 0.7}, "three nearest"),
        ({"weighted share of red": 1 / 8}, "1/D, not D"),
        ({"weighted share of red": 0.85}, "square root"),
        ({"weighted share of red": 0.33}, "equal weights"),
        ({"weighted share of red": 0.37}, "fraction for blue"),
        ({"weighted share of red": 63}, "not a percentage"),
        ({"weighted share of red": 0}, "weighted share of red"),
    ],
    "1.4": [
        (classifier(np.ones_like), "equal weights"),
        (classifier(lambda D: inverse(D, 2)), "square root"),
        (classifier(np.reciprocal), "has one vote"),
        (classifier(lambda D: inverse(D) if all(D) else np.ones_like(D)), "not right"),
        (classifier(settle=lambda tied, labels: min(tied)), "not the smallest"),
        (classifier(settle=lambda tied, labels: max(tied)), "not right yet"),
        (classifier(settle=lambda tied, labels: labels[0]), "one of the tied labels"),
        (classifier(step=-1), "earlier row"),
        (classifier(extra=99), "not all rows"),
        (classifier(padded), "A small number added to D"),
        (classifier(lambda D: padded(D) if all(D) else inverse(D)), "A small number"),
        (classifier(nearly_zero_is_zero), "exactly 0"),
        (settles_in_row_order, "not in the order of X"),
        (every_exact_match_votes, "only the k neighbors vote"),
        (with_a_table(add_by_index), "adds only once"),
        (with_a_table(np.add.at, labels=10), "IndexError"),
        (by_the_kit, "`KNNClassifier` is not allowed"),
    ],
}
INPUTS = {"1.1": average_input, "1.4": classify_input}
HARMLESS = {
    "1.1": {
        "squared_distances = ((X - q) ** 2).mean(axis=1)": "the order is the same",
    },
    "1.4": {
        "D = np.sqrt(((X - q) ** 2).mean(axis=1))": "all weights grow by one factor",
        "weights = exact if exact.any() else 2 / D": "all weights grow by one factor",
        "return predictions": "a list is as good as an array",
    },
}
