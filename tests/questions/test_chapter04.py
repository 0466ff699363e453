"""The keys of chapter 4's questions, computed."""

import numpy as np
from scipy.spatial.distance import cdist

from coursekit.neighbors import KNNClassifier
from tests.questions.keys import key, letters


def terms_for_one_query(n, d, k=1, classes=2):
    """Count the terms of all the distances that linear search measures."""
    X = np.random.default_rng(0).random((n, d))
    model = KNNClassifier(k, search="linear").fit(X, np.arange(n) % classes)
    model.predict(X[:1])
    return model.search_.n_distances * d


def test_q4_1_the_spread_grows_more_slowly_than_the_mean():
    def moments(d):
        x, q = np.random.default_rng(0).random((2, 2000, d))
        squares = ((x - q) ** 2).sum(axis=1)
        return np.array([squares.mean(), squares.std()])

    factors = moments(400) / moments(100)

    def are(mean, deviation):
        return np.allclose(factors, [mean, deviation], rtol=0.1)

    assert key("4.1") == letters(A=are(4, 2), B=are(4, 4), C=are(4, 0.5), D=are(1, 0.5))


def test_q4_2_a_tilted_plane_keeps_its_distances():
    rng = np.random.default_rng(0)
    flat = rng.random((40, 2))
    axes, _ = np.linalg.qr(rng.normal(size=(1000, 2)))
    tilted = flat @ axes.T
    same = np.allclose(cdist(flat, flat), cdist(tilted, tilted))
    some_are_ignorable = np.ptp(tilted, axis=0).min() == 0
    assert key("4.2") == letters(A=some_are_ignorable, B=same, C=not same, D=not same)


def test_q4_3_only_the_ratio_of_the_scales_cures_noise():
    X = np.random.default_rng(0).normal(size=(900, 102))
    y = X[:, 0] + X[:, 1] > 0

    def accuracy(useful, noise, n=200):
        scaled = X * np.repeat([useful, noise], [2, 100])
        return KNNClassifier(1).fit(scaled[:n], y[:n]).score(scaled[400:], y[400:])

    close = accuracy(1, 0) - 0.05
    assert accuracy(1, 1) < 0.7
    assert key("4.3") == letters(
        A=accuracy(0.01, 0.01) > close,
        B=accuracy(100, 1) > close,
        C=accuracy(1, 0.01) > close,
        D=accuracy(1, 1, n=400) > close,
    )


def test_q4_4_more_features_cost_twice():
    # A hundredth of each training set gives the same ratio.
    factor = terms_for_one_query(10**4, 6) / terms_for_one_query(10**2, 4)
    assert key("4.4") == letters(
        A=factor == 1.5, B=factor == 30, C=factor == 100, D=factor == 150
    )


def test_q4_5_the_work_is_points_times_features():
    start = {"n": 200, "d": 500, "k": 10, "classes": 20}

    def halves(**change):
        return 2 * terms_for_one_query(**start | change) == terms_for_one_query(**start)

    assert key("4.5") == letters(
        A=halves(n=100), B=halves(k=5), C=halves(classes=10), D=halves(d=250)
    )


def test_q4_6_an_exact_search_changes_no_prediction():
    X = np.random.default_rng(0).random((300, 20))
    y = X[:, 0] > 0.5
    slow, fast = (
        KNNClassifier(5, search=search).fit(X[:200], y[:200]).predict(X[200:])
        for search in ("linear", "kdtree")
    )
    gain = np.sum(fast == y[200:]) - np.sum(slow == y[200:])
    assert key("4.6") == letters(
        A=gain > 0, B=gain > 0, C=gain < 0, D=np.array_equal(slow, fast)
    )
