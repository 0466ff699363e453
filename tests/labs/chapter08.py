"""What lab 8 says will happen."""

import numpy as np

from tests.labs.trying import Try

LOAD = 'X, _ = datasets.load_optdigits("test")  # rows 0 to 99 are queries'


def angle_to_the_nearest(lab):
    cosines = lab.X[:100] @ lab.X[100:].T
    return np.degrees(np.arccos(cosines.max(axis=1))).mean()


def the_buckets_are_empty(after, before):
    assert np.count_nonzero(after.sizes) <= 5
    assert round(angle_to_the_nearest(after)) == 17


def many_more_digits_are_candidates(after, before):
    assert sum(after.hits) > sum(before.hits)
    assert sum(after.sizes) > 5 * sum(before.sizes)


def few_neighbors_are_found(after, before):
    assert sum(after.hits) < 12
    assert 47 < angle_to_the_nearest(after) < 50


TRIES = [
    Try(1, {"bits = 16": "bits = 100"}, the_buckets_are_empty),
    Try(2, {LOAD: f"{LOAD}\nX = X + 16"}, many_more_digits_are_candidates),
    Try(3, {LOAD: f"{LOAD}\nX = rng.permuted(X, axis=1)"}, few_neighbors_are_found),
]
