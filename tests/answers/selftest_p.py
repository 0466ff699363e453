"""Answers to the exercises of the primer."""

import math

import numpy as np


def ranked(distance, keep=slice(2)):
    return lambda X, Q: [
        sorted(range(len(X)), key=lambda i: distance(X[i], q))[keep] for q in Q
    ]


def by_least_squares(X, v):
    return (v[:, None] @ np.linalg.lstsq(v[:, None], X.T)[0]).T


def normalizes_in_place(X, v):
    v /= math.hypot(*v)
    return [(x @ v) * v for x in X]


RIGHT = {
    "P.1": [ranked(math.dist)],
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
    ],
    "P.2": [
        (lambda X, v: [(x @ v) * v for x in X], "needs a unit vector"),
        (lambda X, v: [x @ v / math.hypot(*v) for x in X], "how far each row"),
        (lambda X, v: [x @ v / math.hypot(*v) * v for x in X], "appears twice"),
        (normalizes_in_place, "you changed v"),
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
HARMLESS = {
    "P.1": {
        "squared_distances = ((Q[:, None] - X) ** 2).mean(axis=2)": "the same order",
        "return squared_distances.argsort()[:, :2]": "the last axis is the default",
    },
}
