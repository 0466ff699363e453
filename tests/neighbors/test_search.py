"""Every exact search gives the answers of `linear_search`, index for index."""

import pickle

import numpy as np
import pytest
from sklearn.neighbors import NearestNeighbors

from coursekit.neighbors import (
    AngularLSH,
    HammingLSH,
    KDTree,
    LinearSearch,
    Mahalanobis,
    Minkowski,
    ScaledEuclidean,
    _screen,
    _select,
)
from coursekit.neighbors._screen import TILE
from coursekit.neighbors.search import linear_search
from tests.memory import traced
from tests.neighbors.awkward import KINDS, assert_plain_answers, awkward_points


@pytest.mark.parametrize("kind", KINDS)
def test_euclidean_search_equals_the_plain_form(kind):
    rng = np.random.default_rng(0)
    for n in (1, 2, 5, 33, 200, 1500):
        for d in (1, 2, 3, 20):
            X, Q = awkward_points(kind, n, d, rng)
            search = LinearSearch(X)
            for k in {1, min(n, 3), max(1, n // 4), max(1, n // 2), n}:
                assert_plain_answers(search, Q, k)


@pytest.mark.parametrize("kind", KINDS)
def test_points_beyond_one_tile(kind):
    X, Q = awkward_points(kind, 2 * TILE + 7, 3, np.random.default_rng(1))
    search = LinearSearch(X[np.argsort(X[:, 0])])
    for k in (1, 300):
        assert_plain_answers(search, Q[::3], k)


@pytest.mark.parametrize(
    "metric",
    [
        *("manhattan", "chebyshev", "hamming", "angle", "correlation", "rank"),
        Minkowski(3),
        ScaledEuclidean([1e6, 0, 1, 0.1]),
        ScaledEuclidean([0, 0, 0, 0]),
        Mahalanobis(np.eye(4) + 0.5),
        lambda a, b: abs(a[0] - b[0]),
    ],
)
def test_other_metrics_equal_the_plain_form(metric):
    rng = np.random.default_rng(2)
    for points in (rng.normal(size=(130, 4)), rng.integers(3, size=(130, 4))):
        points = points[np.ptp(points, axis=1) > 0]
        search = LinearSearch(points[10:], metric=metric)
        for k in (1, 4, 40, len(points) - 10):
            assert_plain_answers(search, points[:12], k)


def test_gaps_too_fine_for_float32_are_still_ranked():
    rng = np.random.default_rng(3)
    directions = rng.normal(size=(500, 100))
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    radii = 1 + 1e-11 * rng.permutation(500)
    _, indices = LinearSearch(directions * radii[:, None]).query(np.zeros((1, 100)), 9)
    assert indices[0].tolist() == np.argsort(radii)[:9].tolist()


def test_agrees_with_scikit_learn_over_many_blocks_of_queries():
    rng = np.random.default_rng(4)
    X, Q = rng.normal(size=(3000, 6)), rng.normal(size=(2000, 6))
    for metric in ("euclidean", "manhattan"):
        distances, indices = LinearSearch(X, metric=metric).query(Q, 7)
        expected = NearestNeighbors(metric=metric).fit(X).kneighbors(Q, 7)
        np.testing.assert_allclose(distances, expected[0], rtol=1e-10)
        np.testing.assert_array_equal(indices, expected[1])


def test_ties_cancellation_and_wraparound():
    search = LinearSearch([-1, 1])
    assert search.query([0])[1] == 0
    assert linear_search(search.points, np.zeros(1), 1, search.metric)[1] == 0
    assert LinearSearch([10**9]).query([10**9 + 1])[0] == 1
    assert LinearSearch(np.uint8([19])).query(np.uint8([3]))[0] == 16


def test_a_tight_clump_is_screened_from_its_own_center(monkeypatch):
    monkeypatch.setattr(_screen, "TILE", 128)
    rng = np.random.default_rng(5)
    points = rng.normal(size=(1100, 5))
    points[::3] = 0.7 + 1e-7 * points[::3]
    search = LinearSearch(points[100:])
    measured = []

    def measure_all(X, Q, k, metric):
        measured.extend(Q)
        return _select.measure_all(X, Q, k, metric)

    monkeypatch.setattr(_screen, "measure_all", measure_all)
    assert_plain_answers(search, points[:100], 3)
    assert len(measured) < 16  # the clump alone has 34 queries


def test_memory_is_bounded_when_every_point_ties():
    search = LinearSearch(np.arange(40_000) * 1e-30)  # too close to tell apart from 1
    peak, (_, indices) = traced(search.query, np.ones(300), 2)
    assert (indices == [0, 1]).all()
    assert peak < 300e6


def test_counts_its_work_keeps_its_own_copy_and_pickles():
    X = np.arange(20.0)
    search = LinearSearch(X)
    X[:] = 0
    search = pickle.loads(pickle.dumps(search))
    assert search.query([6.9, 30, -1])[1].ravel().tolist() == [7, 19, 0]
    assert search.n_distances == 60


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        (LinearSearch, "metric", "manhattan"),
        (KDTree, "leaf_size", 1),
        (AngularLSH, "bits", 2),
        (HammingLSH, "tables", 2),
    ],
)
def test_an_option_cannot_change_once_the_search_is_built(kind, name, value):
    with pytest.raises(ValueError, match=rf"{kind.__name__}\(X, {name}=\.\.\.\)"):
        setattr(kind(np.eye(2)), name, value)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        (LinearSearch, {}),
        (KDTree, {"leaf_size": 100}),
        (AngularLSH, {"bits": 30, "tables": 100, "random_state": 1}),
        (HammingLSH, {"bits": 30, "tables": 100, "random_state": 1}),
    ],
)
def test_small_numpy_integers_work_as_options(kind, options):
    X = np.random.default_rng(6).random((300, 20)) < 0.5
    small = {name: np.int8(value) for name, value in options.items()}
    expected = kind(X, **options).query(X[:5], 100)
    np.testing.assert_array_equal(kind(X, **small).query(X[:5], np.int8(100)), expected)


@pytest.mark.parametrize(
    ("X", "Q", "k", "message"),
    [
        ([0, np.nan, 2], [1], 1, "row 1"),
        ([0, 1], [np.inf], 1, "Q at row 0"),
        ([0, 1], [1], 3, "k=3"),
        ([0, 1], [1], 0, "k=0"),
        ([[0, 1]], [[1, 2, 3]], 1, "3 features"),
        ([], [1], 1, "no rows"),
    ],
)
def test_bad_input_is_refused(X, Q, k, message):
    with pytest.raises(ValueError, match=message):
        LinearSearch(X).query(Q, k)
