"""What lab 13 says will happen."""

import numpy as np

from tests.labs.trying import Try

STEP = "eta * gradient"
AT_RANDOM = "batch = rng.integers(len(X), size=batch_size)"
IN_ORDER = "batch = (t * batch_size + np.arange(batch_size)) % len(X)"


def last_moves(lab):
    return np.abs(np.diff(lab.path[-100:], axis=0)).mean()


def the_weights_come_closer(after, before):
    assert after.late < before.late / 2
    assert last_moves(after) < last_moves(before) / 10


def the_weights_stop_too_soon(after, before):
    assert last_moves(after) < 1e-9
    assert after.distances[-1] > 0.4


def the_weights_go_around_a_loop(after, before):
    assert after.late > 2 * before.late
    five_epochs = 5 * len(after.X) // after.batch_size
    assert np.allclose(after.path[-1], after.path[-1 - five_epochs])


TRIES = [
    Try(1, {STEP: "eta / (1 + t / 30) * gradient"}, the_weights_come_closer),
    Try(2, {STEP: "eta * 0.9**t * gradient"}, the_weights_stop_too_soon),
    Try(3, {AT_RANDOM: IN_ORDER}, the_weights_go_around_a_loop),
]
