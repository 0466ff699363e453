"""Answers to the exercises of the primer."""

import math

import numpy as np

from tests.answers.points import numbers, size, unit


def ranked(distance, keep=slice(2)):
    return lambda X, Q: [
        sorted(range(len(X)), key=lambda i: distance(X[i], q))[keep] for q in Q
    ]


def table(X, Q):
    return np.linalg.norm(Q[:, None] - X, axis=2)


def argmin_twice(used):
    """Give the nearest row the distance `used(D)`, and look again."""

    def two_nearest(X, Q):
        D = table(X, Q)
        first = D.argmin(axis=1)
        D[np.arange(len(Q)), first] = used(D)
        return np.column_stack([first, D.argmin(axis=1)])

    return two_nearest


def by_least_squares(X, v):
    return (v[:, None] @ np.linalg.lstsq(v[:, None], X.T)[0]).T


def normalizes_in_place(X, v):
    v /= math.hypot(*v)
    return [(x @ v) * v for x in X]


def fills_an_array_like_X(X, v):
    projections = np.zeros_like(X)
    projections[:] = np.outer(X @ v, v) / (v @ v)
    return projections


def by_cosines(X, v):
    u = v / np.linalg.norm(v)
    lengths = np.linalg.norm(X, axis=1)
    cosines = X @ u / lengths
    return np.outer(lengths * cosines, u)


def with_a_padded_length(X, v):
    u = v / (np.linalg.norm(v) + 1e-9)
    return np.outer(X @ u, u)


def nearest_input(rng):
    n = size(rng, 6, least=2)
    d = size(rng, 3)
    X = rng.normal(size=(n, d))
    Q = rng.normal(size=(size(rng, 4), d))
    if rng.random() < 0.3:
        Q[0] = rng.choice(X)
    scale = unit(rng)
    return scale * X, scale * Q


def projection_input(rng):
    d = size(rng, 3)
    X = numbers(rng, size(rng, 4), d)
    v = numbers(rng, d)
    v[rng.integers(d)] = rng.choice([-1, 1, 3])
    if rng.random() < 0.3:
        return X.astype(int), v
    return X, v * unit(rng)


RIGHT = {
    "P.1": [
        ranked(math.dist),
        argmin_twice(lambda D: np.inf),
        lambda X, Q: table(X, Q).argpartition(1)[:, :2],
    ],
    "P.2": [by_least_squares],
    "P.3": [{"dL/dw1": 7, "dL/dw2": -2, "new w1": 1.3}],
    "P.4": [
        {"mean": 1, "variance": 4},
        {"standard deviation of the average": 0.5, "at least one 5": 0.97},
    ],
}
WRONG = {
    "P.1": [
        (ranked(lambda x, q: -math.dist(x, q)), "farthest"),
        (ranked(math.dist, slice(None)), "first two columns"),
        (ranked(lambda x, q: sum(abs(x - q))), "absolute differences"),
        (lambda X, Q: ranked(math.dist)(Q, X), "exchanged X and Q"),
        (ranked(math.dist, slice(1, 3)), "not right yet"),
        (ranked(lambda x, q: math.dist(x, q) or np.inf), "not right yet"),
        (lambda X, Q: table(X, Q).argpartition(2)[:, :2], "needs a third row"),
        (argmin_twice(lambda D: 999), "not right yet"),
        (argmin_twice(lambda D: D.max(axis=1)), "not right yet"),
    ],
    "P.2": [
        (lambda X, v: [(x @ v) * v for x in X], "needs a unit vector"),
        (lambda X, v: [x @ v / math.hypot(*v) for x in X], "how far each row"),
        (lambda X, v: [x @ v / math.hypot(*v) * v for x in X], "appears twice"),
        (normalizes_in_place, "you changed v"),
        (fills_an_array_like_X, "X holds integers"),
        (with_a_padded_length, "spoils a short v"),
        (by_cosines, "nan"),
        (lambda X, v: by_least_squares(X, v / v[0]), "not right yet"),
    ],
    "P.3": [
        ({"dL/dw1": 4, "dL/dw2": -8}, "through b"),
        ({"dL/dw1": 3, "dL/dw2": 6}, "through a"),
        ({"new w1": 2.7}, "you added it"),
    ],
    "P.4": [
        ({"variance": 5}, "Subtract the square"),
        ({"standard deviation of the average": 0.25}, "square root"),
        ({"standard deviation of the average": 0.125}, "√n"),
        ({"at least one 5": 0.03}, "none of them"),
        ({"at least one 5": 3.2}, "between 0 and 1"),
    ],
}
INPUTS = {"P.1": nearest_input, "P.2": projection_input}
HARMLESS = {
    "P.1": {
        "squared_distances = ((Q[:, None] - X) ** 2).mean(axis=2)": "the same order",
        "return squared_distances.argsort()[:, :2]": "the last axis is the default",
    },
}
