"""What lab 15 says will happen."""

import numpy as np

from tests.labs.trying import Try

TARGETS = "targets = digit[:, None] == classes  # one-hot rows"


def smoothness(pictures):
    """Return the correlation of each weight with the one to its right."""
    return np.corrcoef(pictures[..., :-1].ravel(), pictures[..., 1:].ravel())[0, 1]


def most_units_have_a_partner(after, before):
    likeness = np.abs(np.corrcoef(after.W.reshape(12, -1))) - np.eye(12)
    assert np.median(likeness.max(axis=1)) > 0.75


def the_weights_look_like_noise_but_work(after, before):
    assert smoothness(after.W) < 0.2 and smoothness(before.W) > 0.7
    assert np.mean(after.said == after.new_digit) > 0.88


def the_network_learns_the_stripe(after, before):
    assert after.right["digit 3"] < 0.3
    assert np.abs(after.W[:, :3].mean(axis=(1, 2))).max() > 2 * after.start


TRIES = [
    Try(1, {"hidden = 3": "hidden = 12"}, most_units_have_a_partner),
    Try(2, {"start = 0.02": "start = 0.5"}, the_weights_look_like_noise_but_work),
    Try(
        3,
        {TARGETS: f"images[digit == 3, :84] = 1\n{TARGETS}"},
        the_network_learns_the_stripe,
    ),
]
