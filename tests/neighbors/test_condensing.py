import numpy as np
import pytest
from numpy.testing import assert_array_equal
from sklearn.neighbors import KNeighborsClassifier

from coursekit.datasets import load_optdigits
from coursekit.neighbors import KNNClassifier, Minkowski, _condense_batch, condense
from coursekit.neighbors.condensing import hart
from coursekit.neighbors.metrics import as_metric

METRICS = ["euclidean", "manhattan", "chebyshev", "hamming", Minkowski(3)]


def problem(seed):
    """Distinct points of 1 to 6 classes. Odd seeds give a lattice, full of ties."""
    rng = np.random.default_rng(seed)
    shape = rng.integers(2, 70), rng.integers(1, 4)
    X = rng.integers(1, 6, size=shape) if seed % 2 else rng.normal(size=shape)
    X = rng.permutation(np.unique(X, axis=0)).astype(float)
    y = (X.sum(axis=1) // 2 + (rng.random(len(X)) < 0.15)) % rng.integers(1, 7)
    return X, y


def test_no_class_is_lost():
    X = [0, 1, 10, 11, 20, 21]
    assert_array_equal(condense(X, [0, 0, 1, 1, 2, 2]), [0, 2, 4])
    assert_array_equal(condense(X, list("zzbbaa")), [0, 2, 4])
    assert_array_equal(condense([7], ["ox"]), [0])


def test_the_trace_of_a_case_worked_by_hand():
    X, y = np.array([[0.0], [4], [6], [9]]), np.array([0, 0, 1, 1])
    assert list(hart(X, y, range(4), as_metric("euclidean"))) == [
        (1, 1, 0, False, [0]),
        (1, 2, 0, True, [0, 2]),
        (1, 3, 2, False, [0, 2]),
        (2, 1, 2, True, [0, 1, 2]),
        (2, 3, 2, False, [0, 1, 2]),
        (3, 3, 2, False, [0, 1, 2]),
    ]


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("shuffle", [False, True])
def test_the_kept_points_classify_all_the_training_data(metric, shuffle):
    for seed in range(20):
        X, y = problem(seed)
        kept = condense(
            X, y, shuffle=shuffle, random_state=seed if shuffle else None, metric=metric
        )
        assert KNNClassifier(metric=metric).fit(X[kept], y[kept]).score(X, y) == 1


@pytest.mark.parametrize("group", [3, 384])
@pytest.mark.parametrize("metric", [*METRICS, "angle"])
def test_the_cached_form_is_the_plain_one(metric, group, monkeypatch):
    monkeypatch.setattr(_condense_batch, "GROUP", group)
    measure = as_metric(metric)
    for seed in range(12):
        X, y = problem(seed)
        X, y = np.vstack([X, X[:5]]), np.append(y, y[::-1][:5])  # some contradictions
        order = np.random.default_rng(seed).permutation(len(X)).tolist()
        *_, last = hart(measure.prepare(X), y, order, measure)
        kept = condense(X, y, shuffle=True, random_state=seed, metric=metric)
        assert_array_equal(kept, last.kept)


@pytest.mark.parametrize("shuffle", [False, True])
def test_equal_points_with_different_labels_end_the_run(shuffle):
    X, y = np.array([1, 1, 1, 1, 5, 6]), np.array([0, 1, 0, 1, 2, 2])
    kept = condense(X, y, shuffle=shuffle, random_state=0 if shuffle else None)
    assert set(y[kept]) == {0, 1, 2} and len(set(kept)) == len(kept)
    dropped = np.setdiff1d(range(6), kept)
    assert KNNClassifier().fit(X[kept], y[kept]).score(X[dropped], y[dropped]) == 1


def test_it_counts_its_distances_and_seldom_repeats_one(monkeypatch):
    monkeypatch.setattr(_condense_batch, "GROUP", 7)
    X, y = np.arange(40.0), np.arange(40) // 8
    pairs = []

    def spy(a, b):
        pairs.append(frozenset([a[0], b[0]]))
        return abs(a[0] - b[0])

    kept, n_distances = condense(X, y, metric=spy, return_n_distances=True)
    assert n_distances == len(pairs) < 1.2 * len(set(pairs))
    assert_array_equal(kept, condense(X, y))


@pytest.mark.parametrize("scale, offset", [(2.0**-166, 0), (2.0**166, 0), (1, 1e9)])
def test_units_do_not_matter(scale, offset):
    X, y = load_optdigits()
    X, y = X[:300], y[:300]
    assert_array_equal(condense(X * scale + offset, y), condense(X, y))


def test_a_tenth_of_optdigits_is_enough_by_scikit_learns_verdict():
    X, y = load_optdigits("train")
    kept = condense(X, y)
    model = KNeighborsClassifier(1).fit(X[kept], y[kept])
    assert len(kept) < len(X) / 10
    assert model.score(X, y) == 1
    assert model.score(*load_optdigits("test")) > 0.94


@pytest.mark.parametrize(
    "X, y, metric, message",
    [
        ([0, np.nan, 2], [0, 1, 0], "euclidean", "row 1"),
        ([0, 1, 2], [0, 1], "euclidean", "3 rows but y has 2"),
        ([], [], "euclidean", "no rows"),
        ([0, 1], [0, 1], "crow", "metric='crow'"),
        ([[1, 2], [3, 1], [0, 0]], [0, 1, 0], "angle", "X at row 2 is a zero vector"),
    ],
)
def test_bad_input_is_named(X, y, metric, message):
    with pytest.raises(ValueError, match=message):
        condense(X, y, metric=metric)


def test_a_seed_without_shuffling_is_refused():
    with pytest.raises(ValueError, match="Pass shuffle=True"):
        condense([0, 1], [0, 1], random_state=0)
