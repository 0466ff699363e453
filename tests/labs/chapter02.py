"""What lab 2 says will happen."""

import numpy as np

from tests.labs.trying import Try

SCALES = "scales = np.ones(64)  # one for each pixel, row by row"
SEARCH = "nearest = np.array([distance(X, q).argmin() for q in Q])"
INVERT = {SEARCH: f"Q = 16 - Q\n{SEARCH}"}
EUCLIDEAN = "    return np.linalg.norm(scales * (X - q), p, axis=1)"
BOTH_WAYS = """\
    as_it_is = np.linalg.norm(X - q, axis=1)
    inverted = np.linalg.norm(X - (16 - q), axis=1)
    return np.minimum(as_it_is, inverted)"""


def the_neighbor_matches_in_that_pixel(after, before):
    assert before.accuracy > 0.9
    assert 0.72 < after.accuracy < 0.9
    assert np.array_equal(after.X[after.nearest, 20], after.Q[:, 20])


def counting_is_worse(after, before):
    q = after.Q[0]
    assert np.array_equal(after.distance(after.X, q), np.sum(q != after.X, axis=1))
    assert after.accuracy < 0.9


def it_is_worse_than_guessing(after, before):
    assert after.accuracy < 0.05


def the_accuracy_is_back(after, before):
    assert np.array_equal(after.Q, 16 - before.Q)
    assert after.accuracy == before.accuracy


TRIES = [
    Try(1, {SCALES: f"{SCALES}\nscales[20] = 100"}, the_neighbor_matches_in_that_pixel),
    Try(2, {"p = 2": "p = 0"}, counting_is_worse),
    Try(3, INVERT, it_is_worse_than_guessing),
    Try(3, INVERT | {EUCLIDEAN: BOTH_WAYS}, the_accuracy_is_back),
]
