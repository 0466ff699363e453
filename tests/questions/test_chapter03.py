"""The keys of chapter 3's questions, computed."""

from itertools import product

import numpy as np
import pytest

from coursekit.evaluation import folds
from coursekit.neighbors import KNNClassifier, KNNRegressor
from tests.questions.keys import key, letters


def limits(r, fractions):
    """Return the Bayes error and 1-NN's limit, from each region's own Bayes error."""
    r = np.asarray(r)
    return fractions @ r, fractions @ (2 * r * (1 - r))


def test_q3_1_which_errors_vanish():
    rng = np.random.default_rng(0)
    x, queries = rng.random(2000), rng.random(100)
    noisy = x**2 + rng.normal(0, 0.1, len(x))

    def vanishes(predictions):
        return np.mean((predictions - queries**2) ** 2) < 1e-5

    assert key("3.1") == letters(
        A=vanishes(np.polyval(np.polyfit(x, x**2, 1), queries)),
        B=vanishes(KNNRegressor(1).fit(x, noisy).predict(queries)),
        C=vanishes(KNNRegressor(len(x) // 2).fit(x, x**2).predict(queries)),
        D=vanishes(KNNRegressor(3).fit(x, x**2).predict(queries)),
    )


def test_q3_2_a_fixed_k_leaves_the_noise_over_k():
    rng = np.random.default_rng(0)
    x, queries = rng.random(10_000), rng.random(2000)
    model = KNNRegressor(4).fit(x, np.sin(6 * x) + rng.normal(0, 4, len(x)))
    error = round(np.mean((model.predict(queries) - np.sin(6 * queries)) ** 2))
    assert key("3.2") == letters(
        A=error == 0, B=error == 1, C=error == 4, D=error == 16
    )


@pytest.mark.slow
def test_q3_3_the_lowest_estimate_is_too_low():
    ks = range(1, 41, 2)
    estimates, on_new_points = [], []
    for seed in range(20):
        rng = np.random.default_rng(seed)
        X, y = rng.random((560, 2)), rng.integers(2, size=560)
        errors = np.zeros(len(ks))
        for kept, hidden in folds(60, 5, random_state=seed):
            models = [KNNClassifier(k).fit(X[kept], y[kept]) for k in ks]
            errors += [1 - model.score(X[hidden], y[hidden]) for model in models]
        estimates.append(errors / 5)
        chosen = KNNClassifier(ks[errors.argmin()]).fit(X[:60], y[:60])
        on_new_points.append(1 - chosen.score(X[60:], y[60:]))
    lowest = np.min(estimates, axis=1).mean()
    assert lowest == pytest.approx(0.4, abs=0.04)
    assert np.mean(on_new_points) == pytest.approx(0.5, abs=0.02)
    holds = np.mean(on_new_points) < lowest + 0.04
    each_is_fair = abs(np.mean(estimates) - 0.5) < 0.04
    assert key("3.3") == letters(
        A=holds, B=holds, C=each_is_fair and not holds, D=not each_is_fair
    )


def test_q3_4_the_bound_read_backward():
    # Labels are certain, except in a region whose size gives 1-NN its 18%.
    bayes_errors = []
    for r in np.linspace(0.1, 0.5, 9):
        size = 0.18 / (2 * r * (1 - r))
        bayes, _ = limits([r, 0], np.array([size, 1 - size]))
        bayes_errors.append(round(100 * bayes, 6))
    low, high = min(bayes_errors), max(bayes_errors)
    assert key("3.4") == letters(
        A=low == high == 9,
        B=low >= 9 and high <= 18,
        C=low >= 18 and high <= 36,
        D=high < 9,
    )


def test_q3_5_the_bound_says_nothing_of_a_small_training_set():
    def error(n, d):
        rng = np.random.default_rng(0)
        X = rng.random((n + 3000, d))
        y = (X[:, 0] > 0.5) ^ (rng.random(len(X)) < 0.05)
        return 1 - KNNClassifier(1).fit(X[:n], y[:n]).score(X[n:], y[n:])

    possible = error(n=200, d=30) >= 0.3
    noise_breaks_the_bound = error(n=3000, d=1) > 0.12
    assert key("3.5") == letters(
        A=possible, B=noise_breaks_the_bound, C=not possible, D=not possible
    )


def test_q3_6_what_a_bayes_error_allows():
    sizes = [(r, 0.1 / r) for r in np.linspace(0.1, 0.5, 9)]
    problems = np.array([limits([r, 0], np.array([s, 1 - s])) for r, s in sizes])
    bayes, nearest = problems.T
    assert np.allclose(bayes, 0.1)
    rng = np.random.default_rng(0)
    x, y = rng.random(200), rng.random(200) < 0.1
    # With ten equally likely inputs, we can try all 1,024 classifiers.
    P = np.array([0, 0, 0.1, 0.1, 0.3, 0.7, 0.8, 1, 1, 1])
    assert np.minimum(P, 1 - P).mean() == pytest.approx(0.1)
    predictions = np.array(list(product([False, True], repeat=len(P))))
    any_classifier = np.where(predictions, 1 - P, P).mean(axis=1)
    assert any_classifier.min() == pytest.approx(0.1)
    assert key("3.6") == letters(
        A=np.isclose(nearest, 0.1).any(),
        B=any_classifier.min() <= 0.05,
        C=KNNClassifier(1).fit(x, y).score(x, y) == 1,
        D=nearest.max() >= 0.25,
    )
