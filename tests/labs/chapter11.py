"""What lab 11 says will happen."""

import numpy as np

from tests.labs.trying import Try

TANH = {"g = sigmoid": "g = np.tanh"}
HALVED = {"y_hat += height *": "y_hat += height / 2 *"}
FAST = {"3 * np.pi": "16 * np.pi"}


def the_mean_error_rises(after, before):
    assert round(before.errors.mean(), 3) == 0.067
    assert round(after.errors.mean(), 3) == 0.095


def the_output_is_twice_as_high(after, before):
    assert np.isclose(after.y_hat.max(), 2 * before.y_hat.max(), rtol=0.05)


def halving_mends_it(after, before):
    assert after.g is np.tanh
    assert after.errors.mean() < 0.1


def the_output_is_zero(after, before):
    assert np.allclose(after.y_hat, 0)


def more_bumps_follow_the_wave(after, before):
    assert after.errors.mean() < 0.03


TRIES = [
    Try(1, {"steepness = 10 * m": "steepness = 1000 * m"}, the_mean_error_rises),
    Try(2, TANH, the_output_is_twice_as_high),
    Try(2, TANH | HALVED, halving_mends_it),
    Try(3, FAST, the_output_is_zero),
    Try(3, FAST | {"m = 8": "m = 128"}, more_bumps_follow_the_wave),
]
