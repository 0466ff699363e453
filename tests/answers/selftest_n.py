"""Right and wrong answers to the self-test of the Nanjing lecture."""

from collections import Counter
from functools import partial

import numpy as np

from coursekit.neighbors import KNNClassifier
from tests.answers.points import numbers, query, size


def majority(labels):
    return Counter(labels.tolist()).most_common(1)[0][0]


def classify(X, y, Q, k, norm=2, vote=majority, skip=0):
    orders = (np.linalg.norm(X - q, ord=norm, axis=1).argsort() for q in Q)
    return [vote(y[order[skip : skip + k]]) for order in orders]


def by_distance(X, y, Q, k):
    """A dictionary keeps only one of the points at each distance."""
    tables = [dict(zip(np.linalg.norm(X - q, axis=1), y)) for q in Q]
    return [majority(np.array([t[D] for D in sorted(t)[:k]])) for t in tables]


def skips_equal_points(X, y, Q, k):
    others = [(q != X).any(axis=1) for q in Q]
    return [classify(X[rows], y[rows], [q], k)[0] for q, rows in zip(Q, others)]


def choosing(nearest):
    """`nearest` picks the voters, given their distances and k."""

    def classify(X, y, Q, k):
        voters = [nearest(np.linalg.norm(X - q, axis=1), k) for q in Q]
        return [y[rows].mean() > 0.5 for rows in voters]

    return classify


def by_index(D, k):
    return [list(D).index(distance) for distance in sorted(D)[:k]]


def distances_like_x(X, y, Q, k):
    labels = []
    for q in Q:
        D = np.zeros_like(X[:, 0])
        D[:] = np.linalg.norm(X - q, axis=1)
        labels.append(majority(y[D.argsort(kind="stable")[:k]]))
    return labels


def labeled_points(rng):
    n = size(rng, 7)
    X = numbers(rng, n, size(rng, 3)).astype(rng.choice([float, int]))
    Q = np.array([query(rng, X) for _ in range(size(rng, 3))])
    k = 2 * size(rng, (n + 1) // 2) - 1
    return X, rng.integers(2, size=n), Q, k


band = {"w": [1, 1], "b": [-1.5, -3.5], "v": [1, -1], "c": -0.5}

INPUTS = {"N.3": labeled_points}

RIGHT = {
    "N.1": [
        {"w": np.array([1, -1]), "b": (-1, 4), "v": [1, 1], "c": -1},
        {"w": [-0.1, 0.1], "b": [0.2, -0.3], "v": [-1, -1], "c": [0.5]},
    ],
    "N.2": [{"solves": np.int64(7), "sticks": 4}],
    "N.3": [
        classify,
        choosing(lambda D, k: D.argpartition(k - 1)[:k]),
        lambda X, y, Q, k: classify(X[::-1], y[::-1], Q, k),
    ],
}
WRONG = {
    "N.1": [
        (band | {"v": [1, 1]}, "At x = 4"),
        (band | {"c": 1}, "At x = 0"),
        (band | {"w": [1, 1, 1]}, "two numbers"),
        (band | {"w": []}, "two numbers"),
        (band | {"c": [1, 1]}, "one number for c"),
        (band | {"c": "minus a half"}, "one number for c"),
        (band | {"b": [np.nan, 0]}, "finite"),
        ({"w": [1, 1]}, "with the keys"),
        ([1, 1], "with the keys"),
    ],
    "N.2": [
        ({"solves": 0, "sticks": 0}, "it sticks"),
        ({"solves": 2, "sticks": 3}, "it solves"),
        ({"solves": None, "sticks": None}, "whole number"),
        ({"solves": 0.0, "sticks": 0.25}, "whole number"),
        ({"solves": [2, 3], "sticks": [0, 1]}, "whole number"),
        ({"solves": 2, "sticks": -1}, "whole number"),
        ({"solves": 2}, "with the keys"),
        ([2, 0], "with the keys"),
    ],
    "N.3": [
        (lambda X, y, Q, k: classify(X, y, Q, 1), "Let all k vote"),
        (partial(classify, norm=1), "Manhattan"),
        (partial(classify, vote=np.mean), "fraction of votes"),
        (partial(classify, norm=np.inf), "not right yet"),
        (partial(classify, skip=1), "not right yet"),
        (partial(classify, vote=max), "not right yet"),
        (partial(classify, vote=lambda votes: votes.mean() >= 0.6), "not right yet"),
        (lambda X, y, Q, k: classify(X, y, Q, min(k, 5)), "not right yet"),
        (lambda X, y, Q, k: classify(X[:, :3], y, Q[:, :3], k), "not right yet"),
        (lambda X, y, Q, k: classify(X, y, Q[:1], k), "not right yet"),
        (choosing(lambda D, k: D.argpartition(k)[:k]), "k may equal n"),
        (choosing(lambda D, k: np.sort(D)[k - 1] >= D), "Exactly k points"),
        (choosing(by_index), "the first one twice"),
        (distances_like_x, "`X` holds integers"),
        (lambda X, y, Q, k: KNNClassifier(k).fit(X, y).predict(Q), "is not allowed"),
        (by_distance, "not right yet"),
        (skips_equal_points, "not right yet"),
    ],
}
HARMLESS = {
    "N.3": {
        "nearest = squared_distances.argsort()[:, :k]": "Axis 1 is the last axis.",
        "squared_distances = ((Q[:, None] - X) ** 2).mean(axis=2)": "Same order.",
        "return (y[nearest].mean(axis=1) >= 0.5).astype(int)": "k is odd.",
    },
}
