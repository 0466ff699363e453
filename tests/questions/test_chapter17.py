"""The claims in chapter 17's questions, computed."""

from itertools import islice, product

import numpy as np
import pytest

from coursekit.networks import Hopfield, hebb, settle
from tests.questions.keys import key, letters


def signs(*shape, seed=0):
    return np.random.default_rng(seed).choice([-1, 1], shape)


def flips(W, cue, n_clamped=0):
    """Return the units that flip, in order, and give up after 1,000."""
    units, rng = np.arange(n_clamped, len(cue)), np.random.default_rng(0)
    return list(islice(settle(W, cue.copy(), units, rng), 1000))


def test_q17_1_larger_weights_give_the_same_flips():
    X, cues = signs(4, 30), signs(10, 30, seed=1)
    W = hebb(X)
    same = all(flips(W, cue) == flips(10 * W, cue) for cue in cues)
    same_energy = np.isclose(X[0] @ W @ X[0], X[0] @ (10 * W) @ X[0])
    assert key("17.1") == letters(A=same, B=same_energy, C=not same, D=not same)


def test_q17_2_order_and_sign_of_a_pattern_leave_no_trace():
    X = signs(3, 8)
    changed = {
        "A": X[::-1],
        "B": X[[0, 1, 2, 2]],
        "C": X * [-1, 1, 1, 1, 1, 1, 1, 1],
        "D": X * [[-1], [1], [1]],
    }
    same = {name: np.allclose(hebb(X), hebb(new)) for name, new in changed.items()}
    assert key("17.2") == letters(**same)


def test_q17_3_a_damaged_pattern_can_end_in_a_mixture():
    X = signs(3, 200)
    memory = Hopfield().fit(X)
    cue = np.sign(X.sum(axis=0))
    cue[:10] = X[0, :10]
    assert np.mean(cue != X[0]) < 0.3
    states, energies = memory.trace(cue, random_state=0)
    assert len(states) > 1
    stored = np.any(abs(X @ states[-1]) == 200)
    rises = np.any(np.diff(energies) > 0)
    assert key("17.3") == letters(A=stored, B=stored, C=not stored, D=rises)


def test_q17_4_only_updates_all_at_once_cycle():
    def cycles(W, cues):
        return any(len(flips(W, cue)) == 1000 for cue in cues)

    cues = signs(10, 8, seed=1)
    two = np.array([[1, 1, 1, 1], [1, 1, -1, -1]])
    W, s = hebb(np.array([[1, -1]])), np.array([1, 1])
    once = np.sign(s @ W)
    assert key("17.4") == letters(
        A=cycles(hebb(signs(50, 8)), cues),
        B=cycles(hebb(two), [np.array([1, 1, 1, -1])]),
        C=cycles(np.eye(8) - 1, cues),
        D=np.any(once != s) and np.all(np.sign(once @ W) == s),
    )


def test_q17_5_the_clamped_majority_recalls_the_negative():
    X = np.array([[1, 1, -1, -1, 1, -1]])
    memory = Hopfield().fit(X)
    ends, most_flips = set(), 0
    for first, second, seed in product([-1, 1], [-1, 1], range(4)):
        cue = [-1, -1, 1, -1, first, second]
        ends.add(tuple(memory.recall(cue, [0, 1, 2, 3], random_state=seed)[4:]))
        most_flips = max(most_flips, len(flips(hebb(X), np.array(cue), n_clamped=4)))
    assert key("17.5") == letters(
        A=ends == {(1, -1)}, B=ends == {(-1, 1)}, C=len(ends) > 1, D=most_flips == 1000
    )


@pytest.mark.slow
def test_q17_6_recall_needs_a_low_load_and_random_patterns():
    def recalls(X):
        ends = Hopfield().fit(X).recall(X[:10], random_state=0)
        return np.mean(ends != X[:10]) < 0.02

    mostly_white = np.random.default_rng(0).choice([-1, 1], (10, 200), p=[0.9, 0.1])
    assert recalls(signs(10, 200))
    assert key("17.6") == letters(
        A=recalls(signs(250, 1000)),
        B=recalls(signs(50, 1000)),
        C=recalls(mostly_white),
        D=recalls(signs(100, 200)),
    )
