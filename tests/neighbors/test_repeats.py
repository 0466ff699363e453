"""Copies of a row mislead no choice of width, and real repeats still count."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.base import clone

from coursekit.datasets import load_motorcycle
from coursekit.evaluation import leave_one_out, one_hot
from coursekit.neighbors import (
    KernelRegressor,
    KNNRegressor,
    LocallyWeightedRegressor,
    MemoryRegressor,
    descend_width,
)
from tests.neighbors.sine import sample


def with_copies(n, seed):
    """Yield shuffled rows: all twice, all ten times, a third again, and unevenly."""
    rng = np.random.default_rng(seed)
    for times in 2, 10, 1 + (np.arange(n) % 3 == 0), rng.integers(1, 6, n):
        yield rng.permutation(np.repeat(np.arange(n), times))


@pytest.mark.parametrize("model", [KernelRegressor, LocallyWeightedRegressor])
def test_a_sine_entered_twice_is_still_found(model):
    grid = np.linspace(0, 6, 100)
    scores = []
    for seed in range(5):
        rng = np.random.default_rng(seed)
        x = rng.uniform(0, 6, 100)
        y = np.sin(x) + rng.normal(0, 0.5, 100)
        fitted = model().fit(np.tile(x, 2), np.tile(y, 2))
        scores.append(fitted.score(grid, np.sin(grid)))
    assert min(scores) > 0.85


@pytest.mark.parametrize(
    "model",
    [
        KernelRegressor("per_feature"),
        LocallyWeightedRegressor(degree=2),
        MemoryRegressor(weighting="tricube", width="auto", metric="manhattan"),
        MemoryRegressor(k=15, weighting="gaussian", width="auto"),
    ],
    ids=repr,
)
@pytest.mark.parametrize("yes_or_no", [False, True])
def test_copies_leave_the_width_and_the_fit_as_they_were(model, yes_or_no):
    X, y = sample(30, 2)
    y = y > 0 if yes_or_no else y
    expected = clone(model).fit(X, y)
    for rows in with_copies(30, seed=0):
        fitted = clone(model).fit(X[rows], y[rows])
        assert_allclose(fitted.width_, expected.width_, 1e-5)
        assert_allclose(fitted.predict(X + 0.01), expected.predict(X + 0.01), atol=1e-5)


def test_copies_count_again_once_a_width_is_given():
    model = KernelRegressor().fit([0, 1, 1, 1], [0, 4, 4, 4])
    assert_allclose(model.predict([0.5]), 2)
    model.width = 1
    assert_allclose(model.predict([0.5]), 3)


def test_copies_leave_the_descent_as_it_was():
    X, y = sample(30, 2)
    votes = one_hot(y > 0)
    expected = descend_width(X, votes, 0.3, steps=5)
    for rows in with_copies(30, seed=1):
        assert_allclose(descend_width(X[rows], votes[rows], 0.3, steps=5), expected)


@pytest.mark.parametrize("model", [KernelRegressor(0.1), KNNRegressor(3)], ids=repr)
def test_leave_one_out_does_not_look_at_a_copy(model):
    X, y = sample(30)
    expected = leave_one_out(model, X, y)
    for rows in with_copies(30, seed=2):
        assert_allclose(model.fit(X[rows], y[rows]).leave_one_out(), expected[rows])


def test_copies_are_found_among_real_repeats():
    X, y = load_motorcycle()
    expected = KernelRegressor().fit(X, y).width_
    for rows in with_copies(len(X), seed=3):
        assert_allclose(KernelRegressor().fit(X[rows], y[rows]).width_, expected, 0.1)


def test_a_copy_stored_in_single_precision_is_a_copy():
    X, y = sample()
    both = KernelRegressor().fit(np.vstack([X, X]), np.append(y, np.float32(y)))
    assert_allclose(both.width_, KernelRegressor().fit(X, y).width_, 0.05)


def real_repeats(seed):
    rng = np.random.default_rng(seed)
    dose = np.repeat(np.arange(6.0), 25)[:, None]
    yield dose, np.sin(dose[:, 0]) + rng.normal(0, 0.5, 150)
    for levels in 8, 50:
        x = rng.integers(levels, size=150) * 6 / levels
        yield x[:, None], rng.random(150) < 0.5 + 0.4 * np.sin(x)
        yield x[:, None], rng.poisson(5 + 4 * np.sin(x))
    yield np.zeros((150, 1)), rng.poisson(3, 150)
    yield np.zeros((150, 1)), np.ones(150)
    bits = rng.integers(2, size=(150, 3))
    yield bits, bits.sum(axis=1) % 2
    X, y = load_motorcycle()
    yield X.reshape(-1, 1), y


@pytest.mark.parametrize("seed", range(5))
def test_separate_observations_all_count_even_if_equal(seed):
    for X, y in real_repeats(seed):
        w = np.exp(-((X[:, None] - X) ** 2).sum(axis=2)) * (1 - np.eye(len(X)))
        expected = w @ y / w.sum(axis=1)
        assert_allclose(KernelRegressor(1).fit(X, y).leave_one_out(), expected)
        thrice = KernelRegressor(1).fit(np.tile(X, (3, 1)), np.tile(y, 3))
        assert_allclose(thrice.leave_one_out(), np.tile(expected, 3))


def test_k_may_exceed_the_rows_that_are_no_copies():
    model = MemoryRegressor(k=5, weighting="gaussian", width="auto")
    assert_allclose(model.fit([0, 1] * 3, [2, 4] * 3).leave_one_out(), [4, 2] * 3)
    assert_allclose(model.predict([0.5]), 3)
