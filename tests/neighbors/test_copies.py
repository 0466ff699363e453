"""Copies of a point are measured once, and the earlier row still wins every tie."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist

from coursekit.neighbors import (
    KDTree,
    KNNClassifier,
    KNNRegressor,
    LinearSearch,
    ScaledEuclidean,
)
from tests.neighbors.awkward import assert_plain_answers

TABLES = {
    "yes or no": lambda n, rng: rng.integers(2, size=(n, 3)),
    "ratings": lambda n, rng: rng.integers(1, 6, size=(n, 3)),
    "one-hot": lambda n, rng: np.eye(6)[rng.integers(6, size=n)],
    "sorted": lambda n, rng: np.sort(rng.integers(9, size=(n, 1)), axis=0),
    "constant": lambda n, rng: np.ones((n, 3)),
    "signed zeros": lambda n, rng: np.round(rng.normal(0, 0.3, size=(n, 3))),
}


@pytest.mark.parametrize(
    ("search", "metric"),
    [
        (LinearSearch, "euclidean"),
        (LinearSearch, "hamming"),
        (KDTree, "euclidean"),
        (KDTree, "chebyshev"),
    ],
)
@pytest.mark.parametrize("table", TABLES)
def test_the_plain_answers_come_from_the_distinct_points(table, search, metric):
    rng = np.random.default_rng(0)
    X = TABLES[table](2000, rng)
    Q = TABLES[table](8, rng) + 0.5 * rng.integers(
        2, size=(8, 1)
    )  # ties between points
    found = search(X, metric=metric)
    for k in 1, 7, 900:
        assert_plain_answers(found, Q, k)
        assert found.n_distances < len(Q) * len(X) / 4


@pytest.mark.parametrize("search", [LinearSearch, KDTree])
def test_a_clump_among_other_points_counts_as_one(search):
    X = np.random.default_rng(1).normal(size=(3000, 2))
    X[np.arange(3000) % 10 > 0] = 0.5
    found = search(X)
    assert_plain_answers(found, X[:20], 5)
    assert found.n_distances <= 3 * 301  # 3 distinct queries


@pytest.mark.parametrize("search", [LinearSearch, KDTree])
def test_rows_that_differ_only_in_an_ignored_feature_are_copies(search):
    rng = np.random.default_rng(2)
    X = np.column_stack([rng.integers(3, size=1000), rng.normal(size=1000)])
    found = search(X, metric=ScaledEuclidean([2, 0]))
    assert_plain_answers(found, X[:20], 5)
    assert found.n_distances <= 2 * 3 * 3


def test_the_estimators_use_the_earliest_copies():
    rng = np.random.default_rng(3)
    X, y = rng.integers(2, size=(3000, 3)), rng.integers(2, size=3000)
    means = y[cdist(X[:30], X).argsort(kind="stable")[:, :5]].mean(axis=1)
    assert_allclose(KNNRegressor(5).fit(X, y).predict(X[:30]), means)
    assert_array_equal(KNNClassifier(5).fit(X, y).predict(X[:30]), means > 0.5)
