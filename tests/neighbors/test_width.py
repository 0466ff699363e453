"""The gradient of the leave-one-out error, and the descent along it."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from coursekit.datasets import load_penguins
from coursekit.evaluation import Standardizer, one_hot, train_test_split
from coursekit.neighbors import (
    KernelRegressor,
    KNNClassifier,
    ScaledEuclidean,
    descend_width,
)
from coursekit.neighbors.width import error_and_gradient
from tests.neighbors.sine import error, sample


@pytest.mark.parametrize("seed", range(5))
def test_gradient_agrees_with_finite_differences(seed):
    rng = np.random.default_rng(seed)
    X, Y, K = rng.random((25, 3)), rng.random((25, 2)), rng.uniform(0.1, 1, 3)

    def E(widths):
        return sum(error(KernelRegressor(widths), X, y) for y in Y.T)

    slopes = [(E(K * np.exp(h)) - E(K / np.exp(h))) / 2e-5 for h in 1e-5 * np.eye(3)]
    value, gradient = error_and_gradient(X, Y, K)
    assert_allclose(value, E(K), rtol=1e-12)
    assert_allclose(gradient, slopes, rtol=0, atol=1e-9)


@pytest.mark.parametrize("start", [0.01, 0.5])
def test_descent_ends_where_the_search_does(start):
    X, y = sample()
    widths, errors = descend_width(X, y, start, steps=40, rate=0.2)
    assert widths.shape == errors.shape == (41,)
    assert (np.diff(errors) <= 0).all()
    assert_allclose(widths[-1], KernelRegressor().fit(X, y).width_, rtol=0.005)
    assert_allclose(errors[-1], error(KernelRegressor(widths[-1]), X, y))


def test_learned_widths_cure_a_classifier_of_noise_features():
    X, y = load_penguins()
    noise = np.random.default_rng(0).normal(size=(len(X), 50))
    X = Standardizer().fit_transform(np.hstack([X, noise]))
    X, Q, y, truth = train_test_split(X, y, random_state=0)
    widths = descend_width(X, one_hot(y), np.full(54, 3.0), steps=25).widths[-1]
    cured = KNNClassifier(metric=ScaledEuclidean(1 / widths)).fit(X, y)
    assert KNNClassifier().fit(X, y).score(Q, truth) < 0.8 < 0.9 < cured.score(Q, truth)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"y": [0, 1]}, "3 rows but y has 2"),
        ({"y": ["a", "b", "a"]}, "one_hot"),
        ({"X": [0], "y": [0]}, "leaves none"),
        ({"start": 0}, "start=0"),
        ({"start": [1, 1]}, "each of the 1 features"),
        ({"start": 1e-200}, "overflowed"),
        ({"steps": -1}, "steps=-1"),
        ({"rate": 0}, "rate=0"),
        ({"rate": 1e6}, "rate=1000000"),
    ],
)
def test_descent_refuses_bad_input(change, message):
    with pytest.raises(ValueError, match=message):
        descend_width(**{"X": [0, 1, 3], "y": [0, 1, 2], "start": 1} | change)
