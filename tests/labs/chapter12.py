"""What lab 12 says will happen."""

import numpy as np

from tests.labs.trying import Try

DELTA = "delta_h = o_h * (1 - o_h) * w_hk * delta_k"
ERRATUM = "delta_h = o_k * (1 - o_k) * w_hk * delta_k"
NO_WEIGHTS = "delta_h = o_h * (1 - o_h) * delta_k"


def loss(lab):
    return np.mean((lab.targets - lab.y_hat) ** 2) / 2


def the_loss_is_far_higher(after, before):
    assert loss(after) > 50 * loss(before)


def the_network_answers_one_half(after, before):
    assert round(loss(after), 3) == 0.125
    assert np.allclose(after.y_hat, 0.5, atol=0.05)


def the_network_still_learns(after, before):
    assert loss(before) < loss(after) < 0.002
    assert np.array_equal(after.y_hat >= 0.5, after.targets)
    assert after.w_hk.sum() > np.abs(after.w_hk).sum() / 2


TRIES = [
    Try(1, {DELTA: "delta_h = np.zeros(n_hidden)"}, the_loss_is_far_higher),
    Try(2, {DELTA: ERRATUM}, the_network_answers_one_half),
    Try(3, {DELTA: NO_WEIGHTS}, the_network_still_learns),
]
