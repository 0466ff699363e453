"""What lab 7 says will happen."""

import numpy as np

from tests.labs.trying import Try

QUERY = "[0.7, 0.6]"


def is_exact(lab):
    return np.isclose(lab.r, np.linalg.norm(lab.X - lab.q, axis=1).min())


def it_is_right_but_slow(after, before):
    assert is_exact(after)
    assert len(after.measured) > 3 * len(before.measured)
    assert np.all(after.X[after.measured[0]] < 0.25)


def it_measures_along_the_near_side(after, before):
    assert is_exact(after)
    assert after.X[after.measured, 0].min() > 0.75
    assert after.leaf_size < len(after.measured) < after.n / 5


def it_measures_every_point(after, before):
    assert is_exact(after)
    assert len(after.measured) == 500
    assert after.r > 0.5


TRIES = [
    Try(1, {"[near, far]": "[far, near]"}, it_is_right_but_slow),
    Try(2, {QUERY: "[5.0, 0.6]"}, it_measures_along_the_near_side),
    Try(3, {QUERY: "[0.7, 0.6] * 8"}, it_measures_every_point),
]
