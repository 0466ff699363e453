"""The hashing classes, against the plain forms and the odds of a collision."""

import pickle
from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist

from coursekit.datasets import load_mnist, load_optdigits
from coursekit.neighbors import (
    AngularLSH,
    HammingLSH,
    KNNClassifier,
    LinearSearch,
    Minkowski,
    _lsh_batch,
    _lsh_crowds,
    build_tables,
    candidates,
    hyperplane_bits,
    linear_search,
    lsh_search,
    position_bits,
)
from tests.memory import traced
from tests.neighbors.awkward import KINDS, awkward_points

FAMILIES = [AngularLSH, HammingLSH]


def keys_of(search, X):
    if isinstance(search, HammingLSH):
        return position_bits(X, search.positions)
    return hyperplane_bits(X, search.directions)


def assert_rate(hits, p):
    assert abs(np.mean(hits) - p) <= 4 * np.sqrt(p * (1 - p) / np.size(hits))


def widened_candidates(tables, keys, k):
    """Return a query's candidates, ignoring the keys' last bits until there are k."""
    found = set(candidates(tables, keys))
    bits = keys.shape[1]
    while len(found) < k and bits > 0:
        bits -= 1
        for table, key in zip(tables, keys.tolist()):
            start = tuple(key[:bits])
            for other, rows in table.items():
                if other[:bits] == start:
                    found.update(rows)
    return sorted(found)


def assert_same_as_plain(search, Q, k):
    distances, indices = search.query(Q, k)
    X, metric = search.points, search.metric
    tables = build_tables(keys_of(search, X))
    Q = metric.prepare(np.array(Q, float))
    work = 0
    for i, (q, keys) in enumerate(zip(Q, keys_of(search, Q))):
        rows = np.array(widened_candidates(tables, keys, k))
        if len(candidates(tables, keys)) >= k:
            plain_distances, plain_rows = lsh_search(X, tables, q, keys, k, metric)
        else:
            plain_distances, nearest = linear_search(X[rows], q, k, metric)
            plain_rows = rows[nearest]
        assert indices[i].tolist() == plain_rows.tolist()
        assert distances[i].tolist() == plain_distances.tolist()
        work += len(rows)
    assert search.n_distances == work


@pytest.mark.parametrize("distance", [0, 1, 5, 13, 20])
def test_positions_collide_at_one_minus_distance_over_d(distance):
    X = np.zeros((2, 20))
    X[1, 20 - distance :] = 1
    a, b = keys_of(HammingLSH(X, bits=4, tables=2000, random_state=distance), X)
    assert_rate(a == b, 1 - distance / 20)
    assert_rate((a == b).all(axis=1), (1 - distance / 20) ** 4)


@pytest.mark.parametrize("d", [2, 30])
@pytest.mark.parametrize("degrees", [0, 10, 40, 90, 160, 180])
def test_hyperplanes_collide_at_one_minus_angle_over_pi(degrees, d):
    X = np.zeros((2, d))
    X[:, :2] = [1, 0], [np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]
    a, b = keys_of(AngularLSH(X, bits=4, tables=2000, random_state=degrees), X)
    assert_rate(a == b, 1 - degrees / 180)
    assert_rate((a == b).all(axis=1), (1 - degrees / 180) ** 4)


def test_a_point_is_a_candidate_as_often_as_the_s_curve_says():
    X, q = [[1, 0, 0], [1, 1, 0]], [[1, 0, 0]]
    found = []
    for seed in range(500):
        search = AngularLSH(X, bits=5, tables=3, random_state=seed)
        search.query(q)
        found.append(search.n_distances == 2)
    assert_rate(found, 1 - (1 - 0.75**5) ** 3)


@pytest.mark.parametrize("block", [16, 2**18])
@pytest.mark.parametrize("metric", ["hamming", "angle", "correlation", "rank"])
def test_batched_search_is_the_plain_one(metric, block, monkeypatch):
    monkeypatch.setattr(_lsh_batch, "BLOCK", block)
    for seed in range(16):
        rng = np.random.default_rng(seed)
        n, d = rng.choice([1, 2, 9, 60, 128, 129]), rng.integers(2, 12)
        family, X = HammingLSH, rng.integers(2, size=(n + 6, d))
        if metric != "hamming":
            family, X = AngularLSH, X + rng.normal(size=X.shape) * (seed % 2)
            X[:, 0] = 3
        bits, tables = rng.choice([1, 3, 8, 40]), rng.integers(1, 5)
        search = family(
            X[:n], metric=metric, bits=bits, tables=tables, random_state=rng
        )
        for k in {1, min(n, 4), n}:
            assert_same_as_plain(search, X[n - 1 :], k)


CROWDED = {
    "one direction": lambda U: (AngularLSH, U + 5),
    "one orthant": lambda U: (AngularLSH, U - 0.2),
    "queries elsewhere": lambda U: (AngularLSH, np.vstack([U[:8] - 0.5, U[8:] + 5])),
    "sparse bits": lambda U: (HammingLSH, U < 0.05),
    "nearly constant bits": lambda U: (HammingLSH, U > 0.005),
}


@pytest.mark.parametrize("crowd", [0, np.inf])
@pytest.mark.parametrize("kind", CROWDED)
def test_buckets_as_sets_and_as_lists_give_the_plain_answers(kind, crowd, monkeypatch):
    monkeypatch.setattr(_lsh_batch, "CROWD", crowd)
    monkeypatch.setattr(_lsh_crowds, "MARKS", 2000)
    family, X = CROWDED[kind](np.random.default_rng(0).random((308, 20)))
    search = family(X[8:], bits=8, tables=3, random_state=0)
    for k in 1, 40:
        assert_same_as_plain(search, X[:8], k)


def test_crowded_buckets_are_not_listed():
    X = np.random.default_rng(0).random((2001, 4)) + 5
    search = AngularLSH(X[1:], bits=2, tables=300, random_state=0)
    peak, _ = traced(search.query, X[:1])
    assert search.n_distances == 2000
    assert peak < 300 * 2000 * 2  # two bytes for each entry of the tables


@pytest.mark.parametrize("spread", [1e-2, 1e-3, 1e-4, 1e-9])
@pytest.mark.parametrize("scale", [1e-50, 1e50])
def test_angles_too_fine_for_float32_are_ranked_exactly(spread, scale):
    rng = np.random.default_rng(0)
    X = scale * (rng.normal(size=5) + spread * rng.normal(size=(320, 5)))
    assert_same_as_plain(AngularLSH(X[:300], tables=2, random_state=0), X[300:], 5)


@pytest.mark.parametrize("family", FAMILIES)
def test_empty_buckets_widen_to_k_real_neighbors(family):
    X = [[1, 1, 0, 0], [1, 0, 0, 0], [0, 1, 0, 0], [1, 1, 0, 0]]
    Q = [[0, 0, 1, 1]]
    search = family(X, bits=40, tables=1, random_state=0)
    exact = LinearSearch(X, metric=search.metric).query(Q, 4)
    assert_array_equal(search.query(Q, 4), exact)


@pytest.mark.parametrize("kind", KINDS)
def test_both_forms_agree_on_awkward_points(kind):
    X, Q = awkward_points(kind, 60, 4, np.random.default_rng(0))
    X, Q = X[X.any(axis=1)], Q[Q.any(axis=1)]  # a zero vector has no angle
    for k in 1, 5:
        assert_same_as_plain(AngularLSH(X, bits=4, tables=3, random_state=0), Q, k)


@pytest.mark.parametrize("family", FAMILIES)
def test_equal_distances_go_to_the_earlier_row(family):
    copies = family(np.ones((50, 3)), random_state=0).query([[1, 1, 1]], 3)
    assert_array_equal(copies, [[[0, 0, 0]], [[0, 1, 2]]])
    mirrored = family([[1, 0], [0, 1]], bits=1, random_state=0).query([[1, 1]])
    assert mirrored[1] == 0


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_defaults_reach_recall_of_nine_in_ten_on_mnist(family):
    X = load_mnist()[0] if family is AngularLSH else load_mnist()[0] > 127
    X, Q = X[:4000], X[4850:]  # the defaults were chosen on rows 4000 to 4199
    if family is AngularLSH:
        true = np.arccos(1 - cdist(Q, X, "cosine"))
    else:
        true = cdist(Q, X, "hamming") * 784
    for seed in range(3):
        search = family(X, random_state=seed)
        distances, indices = search.query(Q, 10)
        assert_allclose(distances, np.take_along_axis(true, indices, 1), atol=1e-9)
        assert np.diff(np.sort(indices)).all()
        assert np.mean(distances <= np.sort(true)[:, [9]] + 1e-9) >= 0.9
        assert search.n_distances < 0.35 * true.size


@pytest.mark.parametrize(
    "family, metric", [(AngularLSH, "angle"), (HammingLSH, "hamming")]
)
def test_a_classifier_can_use_it_and_be_pickled(family, metric):
    X, y = load_optdigits("train")
    X, y, Q, labels = X[:1000] > 7, y[:1000], X[1000:1200] > 7, y[1000:1200]
    exact = KNNClassifier(metric=metric).fit(X, y).score(Q, labels)
    for search in (family, partial(family, bits=8, tables=16, random_state=0)):
        model = KNNClassifier(metric=metric, search=search).fit(X, y)
        assert model.score(Q, labels) > exact - 0.05
        assert_array_equal(
            pickle.loads(pickle.dumps(model)).predict(Q), model.predict(Q)
        )


@pytest.mark.parametrize("family", FAMILIES)
def test_the_seed_decides_and_later_edits_do_not(family):
    X = np.random.default_rng(0).integers(2, size=(200, 30)).astype(float)
    X, Q = X[:180], X[180:]
    a, b, c = (family(X, tables=1, random_state=seed) for seed in (1, 1, 2))
    first = a.query(Q, 3)
    X[:] = 1
    assert_array_equal(b.query(Q, 3), first)
    assert not np.array_equal(c.query(Q, 3), first)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(
    "call, message",
    [
        (lambda f: f(np.eye(2), bits=0), "bits=0"),
        (lambda f: f(np.eye(2), bits=41), "bits=41.*40 or fewer"),
        (lambda f: f(np.eye(2), tables=1.5), "tables=1.5"),
        (lambda f: f(np.eye(2), metric=Minkowski(3)), "Minkowski.*Pass metric="),
        (lambda f: KNNClassifier(search=f).fit([1], [0]), "'euclidean'.*Pass metric="),
        (lambda f: f([1, np.nan, 1]), "row 1"),
        (lambda f: f(np.eye(2)).query([[1, 0]], 3), "k=3"),
        (lambda f: f(np.eye(2)).query([[1, 0, 1]]), "3 features"),
    ],
)
def test_bad_input_is_named(family, call, message):
    with pytest.raises(ValueError, match=message):
        call(family)


def test_each_family_refuses_rows_it_cannot_hash():
    with pytest.raises(ValueError, match="X at row 1, column 0 is 2.*threshold"):
        HammingLSH([[0, 1], [2, 1]])
    with pytest.raises(ValueError, match="Q at row 0, column 1 is -1"):
        HammingLSH([[0, 1]]).query([[1, -1]])
    with pytest.raises(ValueError, match="X at row 0 is a zero vector"):
        AngularLSH([[0, 0], [1, 2]])
    with pytest.raises(ValueError, match="Q at row 0 is a zero vector"):
        AngularLSH([[1, 2]]).query([[0, 0]])
