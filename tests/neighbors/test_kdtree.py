"""The k-d tree, plain and batched, against linear search and SciPy."""

import pickle

import numpy as np
import pytest
import scipy.spatial

from coursekit.neighbors import (
    Euclidean,
    KDTree,
    Mahalanobis,
    Minkowski,
    ScaledEuclidean,
    tree_search,
)
from coursekit.neighbors._kdtree_batch import leaf_rows
from coursekit.neighbors.search import linear_search
from tests.memory import traced
from tests.neighbors.awkward import KINDS, assert_plain_answers, awkward_points

METRICS = {
    "euclidean": lambda d: "euclidean",
    "manhattan": lambda d: "manhattan",
    "chebyshev": lambda d: "chebyshev",
    "p = 1.5": lambda d: Minkowski(1.5),
    "p = 800": lambda d: Minkowski(800),
    "p = inf": lambda d: Minkowski(np.inf),
    "scaled": lambda d: ScaledEuclidean(np.resize([0.3, 0, 1e30], d)),
}


def leaves(node):
    if not node.children:
        return [node]
    left, right = node.children
    return leaves(left) + leaves(right)


def assert_plain_search(tree, q, k):
    distances, rows = linear_search(tree.points, q, k, tree.metric)
    plain = tree_search(tree.points, tree.root, q, k, tree.metric)
    assert plain == tree.trace(q, k)[-1].best == list(zip(distances, rows))


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("kind", KINDS)
def test_both_forms_equal_linear_search(kind, metric):
    rng = np.random.default_rng(0)
    sizes = [(1, 2, 1), (11, 1, 1), (37, 2, 2), (70, 9, 5), (900, 3, 16)]
    for n, d, leaf_size in sizes:
        X, Q = awkward_points(kind, n, d, rng)
        tree = KDTree(X, metric=METRICS[metric](d), leaf_size=leaf_size)
        for k in {1, min(n, 4), n}:
            assert_plain_answers(tree, Q, k)
            if k < 100:
                for q in Q[[0, 8, 11]]:
                    assert_plain_search(tree, q, k)


def test_every_small_size_on_a_lattice():
    rng = np.random.default_rng(1)
    for n in range(1, 70):
        X, Q = awkward_points("lattice", n, 2, rng)
        for leaf_size in (1, 3):
            assert_plain_answers(KDTree(X, leaf_size=leaf_size), Q, rng.integers(n) + 1)


@pytest.mark.parametrize(("d", "spread"), [(2, 1), (7, 1), (3, 0.01)])
def test_agrees_with_scipy_over_many_blocks_of_queries(d, spread):
    rng = np.random.default_rng(2)
    X = rng.normal(rng.random((9, d))[rng.integers(9, size=20_000)], spread)
    Q = rng.normal(size=(2500, d))
    distances, indices = KDTree(X).query(Q, 6)
    expected = scipy.spatial.KDTree(X).query(Q, 6)
    np.testing.assert_allclose(distances, expected[0], rtol=1e-12)
    np.testing.assert_array_equal(indices, expected[1])


def test_splits_alternate_and_halve():
    X = np.random.default_rng(3).normal(size=(101, 3))
    nodes = [KDTree(X, leaf_size=4).root]
    for node in nodes:
        points = X[node.rows]
        assert (node.low <= points).all() and (points <= node.high).all()
        assert bool(node.children) == (len(points) > 4)
        if node.children:
            left, right = node.children
            assert node.feature == node.level % 3
            assert len(left.rows) - len(right.rows) in (0, 1)
            assert sorted([*left.rows, *right.rows]) == sorted(node.rows)
            if len(points) % 2 == 0:
                assert node.cut == pytest.approx(np.median(points[:, node.feature]))
            nodes += node.children


def test_both_forms_grow_the_same_leaves_when_halves_are_even():
    X = np.random.default_rng(4).normal(size=(96, 3))
    plain = [set(leaf.rows) for leaf in leaves(KDTree(X, leaf_size=3).root)]
    assert plain == [set(rows) for rows in leaf_rows(X, 3)]


def test_the_bound_saves_work_and_changes_no_answer():
    X = np.random.default_rng(5).random((1024, 2))
    tree = KDTree(X, leaf_size=1)
    everything = tree.trace([0.3, 0.6], 2, bound=False)
    assert (len(everything), tree.n_distances) == (2047, 1024)
    steps = tree.trace([0.3, 0.6], 2)
    assert steps[-1].best == everything[-1].best
    assert tree.n_distances < 20
    assert [step.action for step in steps[:11]] == ["enter"] * 10 + ["measure"]
    settled = [step.node.rows for step in steps if step.action != "enter"]
    assert sorted(np.concatenate(settled)) == list(range(1024))


def test_a_trace_tells_what_the_plain_search_measures():
    class Watched(Euclidean):
        def between(self, a, b):
            measured.extend(a if a.ndim == 2 else [])
            return super().between(a, b)

    X, Q = awkward_points("lattice", 200, 2, np.random.default_rng(7))
    tree = KDTree(X, leaf_size=3)
    for q in Q:
        measured = []
        tree_search(X, tree.root, q, 4, Watched())
        told = [step.node.rows for step in tree.trace(q, 4) if step.action == "measure"]
        np.testing.assert_array_equal(measured, X[np.concatenate(told)])


def test_a_batch_counts_its_own_distances():
    rng = np.random.default_rng(6)
    tree = KDTree(rng.random((20_000, 2)))
    tree.query(rng.random((100, 2)), 3)
    assert 100 * 3 <= tree.n_distances < 100 * 100
    tree = KDTree([0, 1, 2])
    tree.query([0, 5])
    assert tree.n_distances == 2 * (3 + 3)  # once for a radius, once for the answer


@pytest.mark.parametrize(
    ("spread", "metric"), [(0, "euclidean"), (1, ScaledEuclidean([0, 0, 0, 1]))]
)
def test_no_split_is_wasted_on_a_constant_or_ignored_feature(spread, metric):
    points = np.random.default_rng(8).random((8100, 4)) * [spread, spread, spread, 1]
    tree = KDTree(points[100:], metric=metric)
    tree.query(points[:100], 3)
    assert tree.n_distances < 100 * 60


def test_queries_that_tie_with_every_point_mix_with_others():
    rng = np.random.default_rng(9)
    X = np.vstack([rng.integers(2, size=(900, 14)), rng.normal(9, size=(20, 14))])
    Q = X[rng.permutation(np.arange(885, 915))]
    assert_plain_answers(KDTree(X, metric="chebyshev", leaf_size=4), Q, 3)


def test_ties_and_duplicates():
    tree = KDTree(np.ones(50), leaf_size=2)
    assert [a.item() for a in tree.query([1])] == [0, 0]
    assert tree.trace(1)[-1].best == [(0, 0)]
    for X in ([-1, 1], [1, -1]):
        tree = KDTree(X, leaf_size=1)
        assert tree.query([0])[1] == 0
        assert tree.trace([0])[-1].best == [(1, 0)]


def test_cancellation_wraparound_and_overflow():
    assert KDTree([10**9]).query([10**9 + 1])[0] == 1
    assert KDTree(np.uint8([19])).query(np.uint8([3]))[0] == 16
    assert KDTree([[0, 0]], metric=Minkowski(800)).query([[3, 4]])[0] == 4


def test_memory_is_bounded_when_nothing_can_be_skipped():
    tree = KDTree(np.arange(20_000) * 1e-30)  # too close to tell apart from 1
    peak, (_, indices) = traced(tree.query, np.ones(250), 2)
    assert (indices == [0, 1]).all()
    assert peak < 200e6


def test_keeps_its_own_copy_and_pickles():
    X = np.arange(100.0)
    tree = KDTree(X)
    X[:] = 0
    tree.trace(0)
    tree = pickle.loads(pickle.dumps(tree))
    assert tree.query([6.9])[1] == tree.trace(6.9)[-1].best[0][1] == 7


def my_distance(a, b):
    return abs(a - b).sum()


@pytest.mark.parametrize(
    ("metric", "name"),
    [
        *((name, f"'{name}'") for name in ("hamming", "angle", "correlation", "rank")),
        (Mahalanobis(np.eye(2)), "Mahalanobis"),
        (my_distance, "my_distance"),
    ],
)
def test_other_metrics_are_refused_by_name(metric, name):
    with pytest.raises(ValueError, match=f"metric={name}.*LinearSearch"):
        KDTree([[0, 0], [1, 2]], metric=metric)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: KDTree([0, np.nan, 2]), "row 1"),
        (lambda: KDTree([0, 1], leaf_size=0), "leaf_size=0"),
        (lambda: KDTree([0, 1], metric="taxi"), "'taxi' is unknown"),
        (lambda: KDTree([0, 1]).query([0], 3), "k=3"),
        (lambda: KDTree([0, 1]).trace([0], 3), "k=3"),
        (lambda: KDTree([0, 1]).trace([0, 1]), "2 features"),
        (lambda: KDTree([0, 1]).trace([np.nan]), "missing"),
        (lambda: KDTree([[0, 1]]).trace([[0], [1]]), "one point"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()
