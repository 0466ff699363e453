"""Answers to the exercises of chapter 1."""

import math

import numpy as np

from coursekit.neighbors import KNNClassifier


def by_loop(X, y, q, k):
    pairs = [(sum((a - b) ** 2 for a, b in zip(x, q)), out) for x, out in zip(X, y)]
    return sum(out for _, out in sorted(pairs)[:k]) / k


def later_row_first(X, y, q, k):
    return y[np.argsort(-distances(X, q), kind="stable")[-k:]].mean()


def by_partition(X, y, q, k):
    return y[distances(X, q).argpartition(k)[:k]].mean()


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


def by_the_kit(X, y, Q, k):
    return KNNClassifier(k, weighting="distance", ties="nearest").fit(X, y).predict(Q)


RIGHT = {
    "1.1": [by_loop, later_row_first, by_partition],
    "1.2": [{"shifted": 0.697, "reversed": 0.98}, {"shifted": 1250 / 1797}],
    "1.3": [{"weighted winner": "Red", "weighted share of red": 0.63}],
    "1.4": [classifier(), all_queries_at_once, by_the_kit],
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
        (keyed_by_distance, "not right yet"),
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
        (classifier(np.reciprocal), "Do not divide by 0"),
        (classifier(lambda D: inverse(D) if all(D) else np.ones_like(D)), "not right"),
        (classifier(settle=lambda tied, labels: min(tied)), "not the smallest"),
        (classifier(settle=lambda tied, labels: max(tied)), "not right yet"),
        (classifier(settle=lambda tied, labels: labels[0]), "one of the tied labels"),
        (classifier(step=-1), "earlier row"),
        (classifier(extra=99), "not all rows"),
    ],
}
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
