"""What lab 4 says will happen."""

import numpy as np

from tests.labs.trying import Try

RETURN = "    return X, y"
STRETCH = "    X[:, 0] *= 10"
POWERS = "    X[:, 2:] = X[:, [1]] ** np.arange(2, d)"


def bars(lab):
    return np.array([lab.percent[f"d = {d}"] for d in lab.ds])


def the_bars_hardly_change(after, before):
    assert np.array_equal(after.y, after.X.mean(axis=1) > 0.5)
    assert np.abs(bars(after) - bars(before)).mean() < 5
    assert after.percent["d = 100"] > 30


def the_error_falls_to_about_5_percent(after, before):
    assert 30 < before.percent["d = 100"] < 50
    assert 2 < after.percent["d = 100"] < 9


def the_error_stays_at_a_few_percent(after, before):
    assert bars(after).max() < 7


TRIES = [
    Try(1, {"X[:, 0] > 0.5": "X.mean(axis=1) > 0.5"}, the_bars_hardly_change),
    Try(2, {RETURN: f"{STRETCH}\n{RETURN}"}, the_error_falls_to_about_5_percent),
    Try(3, {RETURN: f"{POWERS}\n{RETURN}"}, the_error_stays_at_a_few_percent),
]
