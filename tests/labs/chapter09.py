"""What lab 9 says will happen."""

import numpy as np

from tests.labs.trying import Try

CIRCLE = "np.hypot(X[:, 0], X[:, 1]) < 0.8"


def training_errors(lab):
    return np.sum(lab.model.predict(lab.X) != lab.y)


def error_on_new_points(lab):
    return 1 - lab.model.score(lab.X_test, lab.y_test)


def three_or_four_times_as_many_are_kept(after, before):
    assert 2.5 < len(after.kept) / len(before.kept) < 4.5
    assert 0.01 < error_on_new_points(after) < 0.03


def as_many_points_do_worse(after, before):
    assert 0.7 < len(after.kept) / len(before.kept) < 1.3
    assert training_errors(after) > 10
    assert error_on_new_points(after) > error_on_new_points(before)


def about_twice_as_many_are_kept(after, before):
    assert 1.5 < len(after.kept) / len(before.kept) < 2.6
    assert training_errors(after) == 0
    assert error_on_new_points(after) > 0.12


TRIES = [
    Try(1, {"n_train = 200": "n_train = 2000"}, three_or_four_times_as_many_are_kept),
    Try(2, {"y[nearest] != y[i]": "distances.min() > 0.25"}, as_many_points_do_worse),
    Try(3, {CIRCLE: "np.sin(12 * X[:, 0]) > 0"}, about_twice_as_many_are_kept),
]
