from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.neighbors import KNeighborsClassifier

from coursekit.datasets import load_optdigits
from coursekit.neighbors import (
    AngularLSH,
    HammingLSH,
    KDTree,
    KNNClassifier,
    Minkowski,
    classifier,
)
from tests.memory import traced

# From optdigits.names in the UCI repository: k = 1 to 11, on the official split.
PUBLISHED = [98, 97.38, 97.83, 97.61, 97.89, 97.77, 97.66, 97.66, 97.72, 97.55, 97.89]
EXACT = {
    "auto": "auto",
    "linear": "linear",
    "kdtree": "kdtree",
    "small leaves": partial(KDTree, leaf_size=2),
}


def on_a_circle(x):
    angles = np.asarray(x, dtype=float) / 20
    return np.column_stack([np.cos(angles), np.sin(angles)])


def as_tallies(x):
    return np.round(10 * np.asarray(x))[:, None] > np.arange(-20, 160)


# Each hash gets the points of a line in a form whose distances are in proportion.
EVERY = {name: ({"search": search}, list) for name, search in EXACT.items()} | {
    "angular": (
        {"search": partial(AngularLSH, random_state=0), "metric": "angle"},
        on_a_circle,
    ),
    "hamming": (
        {"search": partial(HammingLSH, random_state=0), "metric": "hamming"},
        as_tallies,
    ),
}
exact_searches = pytest.mark.parametrize("search", EXACT.values(), ids=EXACT)


@pytest.mark.parametrize("k, figure", list(enumerate(PUBLISHED, 1)))
def test_the_published_optdigits_table(k, figure):
    model = KNNClassifier(k).fit(*load_optdigits("train"))
    assert round(100 * model.score(*load_optdigits("test")), 2) == figure


@pytest.mark.parametrize("search, embed", EVERY.values(), ids=EVERY)
@pytest.mark.parametrize(
    "x, y, q, options, expected",
    [
        ([0, 3], [1, 0], 1, {"k": 2}, 0),
        ([0, 3], [1, 0], 1, {"k": 2, "ties": "nearest"}, 1),
        ([0, 1, 2, 3, 4], [0, 2, 1, 1, 2], 0, {"k": 5, "ties": "nearest"}, 2),
        ([-1, 1], ["b", "a"], 0, {}, "b"),
        ([1, -1], ["b", "a"], 0, {}, "b"),
        ([0, 2, 3], [1, 0, 0], 0.1, {"k": 3}, 0),
        ([0, 2, 3], [0, 1, 1], 0.1, {"k": 3}, 1),
        ([0, 2, 3], [1, 0, 0], 0.1, {"k": 3, "weighting": "distance"}, 1),
        ([0, 2, 3], [0, 1, 1], 0.1, {"k": 3, "weighting": "distance"}, 0),
        ([0, 0, 5, 5, 5], [4, 2, 9, 9, 9], 0, {"k": 5, "weighting": "distance"}, 2),
        ([1] * 50, range(50, 0, -1), 1, {}, 50),
        ([0, 5], ["ox", "zebra"], 4, {}, "zebra"),
        ([0, 14, 15], [0, 1, 1], 0, {"k": 3}, 1),  # too few in the query's buckets
        ([7], ["only"], 0, {}, "only"),
    ],
)
def test_ties_weights_and_labels(search, embed, x, y, q, options, expected):
    model = KNNClassifier(**search, **options).fit(embed(x), y)
    assert model.predict(embed([q])).tolist() == [expected]


@exact_searches
@pytest.mark.parametrize("ties", ["lowest", "nearest"])
@pytest.mark.parametrize("lone, others", [(0, 1), (1, 0)])
def test_a_weighted_tie_is_not_settled_by_rounding(search, ties, lone, others):
    model = KNNClassifier(4, weighting="distance", ties=ties, search=search)
    model.fit([1, 2, 3, 6], [lone, others, others, others])  # 1 = 1/2 + 1/3 + 1/6
    assert model.predict([0]) == (0 if ties == "lowest" else lone)


@exact_searches
@pytest.mark.parametrize(
    "X, q, metric",
    [
        ([10**9, 10**9 + 1], [10**9 + 1], "euclidean"),
        (np.uint8([3, 19]), np.uint8([18]), "euclidean"),
        (np.uint8([19, 3]), np.uint8([4]), "manhattan"),
        ([[0, 5], [3, 4]], [[0, 0]], Minkowski(800)),
    ],
    ids=["cancellation", "wraparound", "wraparound below", "overflow"],
)
def test_arithmetic_traps(search, X, q, metric):
    assert KNNClassifier(metric=metric, search=search).fit(X, [0, 1]).predict(q) == 1


@pytest.mark.parametrize("search, embed", EVERY.values(), ids=EVERY)
def test_nan_and_too_few_points(search, embed):
    X = np.array(embed([0, 1, 2]), dtype=float)
    with pytest.raises(ValueError, match="k=3 .* only 2"):
        KNNClassifier(3, **search).fit(X[:2], [0, 1])
    X[1] = np.nan
    with pytest.raises(ValueError, match="X at row 1"):
        KNNClassifier(**search).fit(X, [0, 1, 1])


@pytest.mark.parametrize("search", ["linear", AngularLSH])
def test_a_zero_vector_has_no_angle(search, monkeypatch):
    monkeypatch.setattr(classifier, "BLOCK", 1)
    model, X = KNNClassifier(metric="angle", search=search), [[1, 2], [0, 0]]
    with pytest.raises(ValueError, match="X at row 1 is a zero vector"):
        model.fit(X, [0, 1])
    with pytest.raises(ValueError, match="X at row 1 is a zero vector"):
        model.fit(X[:1], [0]).predict(X)


def assert_agrees(ours, theirs):
    rng = np.random.default_rng(ours.k)
    X = rng.normal(size=(150, 4))
    y = rng.choice(list("abc"), 150)
    Q = rng.normal(size=(60, 4))
    ours, theirs = ours.fit(X, y), theirs.fit(X, y)
    assert_array_equal(ours.predict(Q), theirs.predict(Q))
    assert_allclose(ours.predict_proba(Q), theirs.predict_proba(Q), atol=1e-8)
    assert ours.score(Q, y[:60]) == theirs.score(Q, y[:60])


@exact_searches
@pytest.mark.parametrize("k", [1, 2, 6, 150])
@pytest.mark.parametrize("weighting", ["uniform", "distance"])
@pytest.mark.parametrize(
    "metric, p", [("euclidean", 2), ("manhattan", 1), (Minkowski(3), 3)]
)
def test_agrees_with_scikit_learn(search, k, weighting, metric, p):
    ours = KNNClassifier(k, metric=metric, weighting=weighting, search=search)
    assert_agrees(ours, KNeighborsClassifier(k, weights=weighting, p=p))


@pytest.mark.parametrize(
    "metric, theirs", [("angle", "cosine"), ("chebyshev",) * 2, ("correlation",) * 2]
)
def test_other_metrics_agree_with_scikit_learn(metric, theirs):
    assert_agrees(
        KNNClassifier(5, metric=metric), KNeighborsClassifier(5, metric=theirs)
    )


def test_blocks_of_queries_join_up(monkeypatch):
    monkeypatch.setattr(classifier, "BLOCK", 35)
    assert_agrees(KNNClassifier(5), KNeighborsClassifier(5))


def test_memory_does_not_grow_with_queries_times_k(monkeypatch):
    monkeypatch.setattr(classifier, "BLOCK", 2**16)
    x = np.random.default_rng(0).normal(size=8000)
    model = KNNClassifier(300, search="linear").fit(x[:300], x[:300] > 0)
    peak, _ = traced(model.predict, x)
    assert peak < 8 * len(x) * model.k
