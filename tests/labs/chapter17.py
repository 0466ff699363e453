"""What lab 17 says will happen."""

import numpy as np

from tests.labs.trying import Try

DIAGONAL = "np.fill_diagonal(W, 0)"
CUT = "kept = np.triu(rng.random(W.shape) < 0.05)\nW = W * (kept | kept.T)"
TWICE = {"to_store = [2, 3]": "to_store = [2, 2, 3]"}


def it_ends_at_a_stored_digit(after, before):
    assert not np.array_equal(after.s, after.original)
    assert any(np.array_equal(after.s, stored) for stored in after.X)


def the_two_wins(after, before):
    assert np.array_equal(after.s, after.digits[2])
    assert np.array_equal(before.s, before.digits[3])


def few_weights_are_enough(after, before):
    assert 0.04 < np.count_nonzero(after.W) / np.count_nonzero(before.W) < 0.06
    assert np.sum(after.s != after.original) <= 5


TRIES = [
    Try(1, {"to_recall = 3": "to_recall = 7"}, it_ends_at_a_stored_digit),
    Try(2, TWICE, the_two_wins),
    Try(2, TWICE | {"noise = 0.25": "noise = 0"}, the_two_wins),
    Try(3, {DIAGONAL: f"{DIAGONAL}\n{CUT}"}, few_weights_are_enough),
]
