"""The Hopfield network, against its formulas, brute force and the known capacity."""

import itertools
import re

import numpy as np
import pandas as pd
import pytest
from scipy.linalg import orth
from sklearn.base import clone

from coursekit.datasets import load_mnist
from coursekit.networks import Hopfield

each_rule = pytest.mark.parametrize("rule", ["hebb", "projection"])


def signs(seed, *shape):
    return np.random.default_rng(seed).choice([-1, 1], shape)


def test_weights_and_energy_are_their_formulas():
    X, s = signs(0, 3, 7), signs(1, 7)
    memory, E = Hopfield().fit(X), 0
    for i, j in np.ndindex(7, 7):
        w = sum(x[i] * x[j] for x in X) / 7 if i != j else 0
        assert memory.weights_[i, j] == pytest.approx(w)
        E -= w * s[i] * s[j] / 2
    assert memory.energy(s) == pytest.approx(E)
    assert memory.energy([s, -s]) == pytest.approx([E, E])


def test_projection_matches_scipy_with_repeated_and_opposite_patterns():
    X = signs(0, 5, 30)
    basis = orth(X.T)
    expected = basis @ basis.T * (1 - np.eye(30))
    W = Hopfield("projection").fit([*X, X[0], -X[1]]).weights_
    np.testing.assert_allclose(W, expected, atol=1e-12)
    np.testing.assert_array_equal(W, W.T)


@each_rule
@pytest.mark.parametrize("n", [2, 5, 30])
@pytest.mark.parametrize("clamp", [[], range(10)])
def test_energy_falls_at_each_flip_until_no_flip_would_lower_it(rule, n, clamp):
    memory = Hopfield(rule).fit(signs(n, n, 41))
    for seed, start in enumerate(signs(0, 10, 41)):
        states, energies = memory.trace(start, clamp, random_state=seed)
        assert (states[0] == start).all()
        assert ((states[1:] != states[:-1]).sum(axis=1) == 1).all()
        assert (np.diff(energies) < 0).all()
        np.testing.assert_allclose(energies, memory.energy(states), atol=1e-12)
        assert (states[:, clamp] == start[clamp]).all()
        assert (states[-1] == memory.recall(start, clamp, random_state=seed)).all()
        one_flip_away = states[-1] * (1 - 2 * np.eye(41))[len(clamp) :]
        assert memory.energy(one_flip_away).min() >= energies[-1] - 1e-9


def test_rounding_never_breaks_a_tie():
    states, ties = np.array(list(itertools.product([-1, 1], repeat=10))), 0
    for X in signs(0, 10, 4, 10):
        margins = states * (states @ (X.T @ X - 4 * np.eye(10, dtype=int)))  # exact
        stable = (margins >= 0).all(axis=1)
        ties += np.sum(margins[stable] == 0)
        ends = Hopfield().fit(X).recall(states, random_state=0)
        np.testing.assert_array_equal((ends == states).all(axis=1), stable)
    assert ties


@each_rule
def test_two_units_settle_and_do_not_cycle(rule):
    memory = Hopfield(rule).fit([[1, -1]])
    ends = {tuple(memory.recall([1, 1], random_state=seed)) for seed in range(20)}
    assert ends == {(1, -1), (-1, 1)}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_recall_collapses_near_138_patterns_in_1000_units(seed):
    def recalled(n):
        X = signs(seed, n, 1000)
        ends = Hopfield().fit(X).recall(X[:20], random_state=seed)
        return np.mean((ends != X[:20]).mean(axis=1) < 0.05)

    assert recalled(100) == 1
    assert recalled(138) >= 0.65
    assert recalled(200) <= 0.25


def test_projection_recalls_real_digits_that_defeat_hebb():
    pictures, labels = load_mnist()
    X = np.where(pictures[[np.argmax(labels == d) for d in range(10)]] > 127, 1, -1)
    noisy = X * np.random.default_rng(0).choice([-1, 1], X.shape, p=[0.1, 0.9])
    assert (Hopfield("projection").fit(X).recall(noisy, random_state=0) == X).all()
    assert (Hopfield().fit(X).recall(X, random_state=0) != X).any(axis=1).all()


@pytest.mark.parametrize("clamp", [[0], 0, (0,), [True] + [False] * 3])
def test_a_clamped_unit_wins_against_the_rest(clamp):
    memory = Hopfield().fit([[1, 1, 1, 1]])
    assert memory.recall([-1, 1, 1, 1]).tolist() == [1, 1, 1, 1]
    assert memory.recall([-1, 1, 1, 1], clamp).tolist() == [-1, 1, 1, 1]


@each_rule
def test_clamped_inputs_give_their_outputs(rule):
    X = signs(0, 5, 200)
    cues = np.hstack([X[:, :100], signs(1, 5, 100)])
    assert (Hopfield(rule).fit(X).recall(cues, range(100), random_state=0) == X).all()
    assert (Hopfield(rule).fit(X).recall(cues, range(200)) == cues).all()


def test_the_same_seed_gives_the_same_result_and_inputs_are_left_alone():
    X, start = signs(0, 30, 200).astype(np.int8), signs(1, 200).astype(float)
    memory = Hopfield().fit(X)
    twin = clone(memory).fit(pd.DataFrame(X))
    X *= 0
    first = memory.recall(start, random_state=1)
    np.testing.assert_array_equal(start, signs(1, 200))
    np.testing.assert_array_equal(twin.recall(start, random_state=1), first)
    assert (memory.recall(start, random_state=2) != first).any()


@pytest.mark.parametrize(
    "patterns",
    [[[1, 0, 1]], [[True, False, True]], np.uint8([[1, 0, 1]]), [[255, 3, 200]]],
)
def test_other_values_are_refused_with_a_conversion_that_works(patterns):
    with pytest.raises(ValueError, match="row 0, unit . is") as error:
        Hopfield().fit(patterns)
    [conversion] = re.findall(r"with (.*)\.$", str(error.value))
    assert eval(conversion).tolist() == [[1, -1, 1]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda m: Hopfield().recall([1, -1]), "not fitted"),
        (lambda m: Hopfield().energy([1, -1]), "not fitted"),
        (lambda m: Hopfield("storkey").fit([[1, -1]]), "'storkey' is unknown"),
        (lambda m: m.fit([1, -1]), r"\[pattern\]"),
        (lambda m: m.fit(np.ones((0, 4))), r"shape \(0, 4\)"),
        (lambda m: m.fit(np.ones((3, 2, 2))), "reshape"),
        (lambda m: m.fit([[1, -1], [1, np.nan]]), "row 1, column 1 is missing"),
        (lambda m: m.fit([[1, -1], [1]]), "same length"),
        (lambda m: m.recall([1, -1]), "has 4 units"),
        (lambda m: m.recall(np.ones((2, 2))), "ravel"),
        (lambda m: m.recall([1, -1, 0, 0]), "unit 2 is 0.*guess"),
        (lambda m: m.energy([1, 0.5, 1, 1]), "unit 1 is 0.5"),
        (lambda m: m.trace(np.ones((2, 4))), "one row at a time"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call(Hopfield().fit([[1, -1, 1, -1]]))


@pytest.mark.parametrize(
    "clamp", [[4], [-1], [0.5], [1, 1, 0, 0], [True, False], [[0, 1]], "top", {0: 1}]
)
def test_a_bad_clamp_is_named(clamp):
    with pytest.raises(ValueError, match="distinct units from 0 to 3"):
        Hopfield().fit([[1, -1, 1, -1]]).recall([1, 1, 1, 1], clamp)
