"""The regressors against other libraries, the plain forms and their interface."""

import pickle
from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist
from sklearn.base import clone
from sklearn.neighbors import KNeighborsRegressor
from statsmodels.nonparametric.kernel_regression import KernelReg
from statsmodels.nonparametric.smoothers_lowess import lowess

from coursekit.evaluation import leave_one_out
from coursekit.neighbors import (
    KernelRegressor,
    KNNRegressor,
    LinearSearch,
    LocallyWeightedRegressor,
    Mahalanobis,
    MemoryRegressor,
    Minkowski,
)
from coursekit.neighbors.local_fit import kernel_regression, local_fit
from coursekit.neighbors.weighting import KERNELS
from tests.memory import traced

close = partial(assert_allclose, rtol=0, atol=1e-8)
M = np.array([[2.0, 0.5, 0.0], [0.5, 1.0, 0.2], [0.0, 0.2, 3.0]])
WEIGHTS = {
    "uniform": lambda D, K: np.ones_like(D),
    "distance": lambda D, K: 1 / D,
    "gaussian": lambda D, K: np.exp(-(D**2) / K**2),
    "gaussian_squared": lambda D, K: np.exp(-(D**2) / K**2) ** 2,
    "tricube": lambda D, K: np.maximum(1 - (D / K) ** 3, 0) ** 3,
}


def sample(n=80, d=2, m=15, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.random((n, d))
    return X, np.sin(5 * X).sum(axis=1) + rng.normal(0, 0.2, n), rng.random((m, d))


@pytest.mark.parametrize("k", [1, 7, 80])
@pytest.mark.parametrize("weighting", ["uniform", "distance"])
@pytest.mark.parametrize(
    ("metric", "theirs"),
    [
        ("euclidean", {}),
        ("manhattan", {"metric": "manhattan"}),
        ("chebyshev", {"metric": "chebyshev"}),
        ("correlation", {"metric": "correlation"}),
        (Minkowski(3), {"p": 3}),
        (Mahalanobis(M), {"metric": "mahalanobis", "metric_params": {"VI": M}}),
        (lambda a, b: np.abs(a - b).sum(), {"metric": "manhattan"}),
    ],
)
def test_knn_agrees_with_scikit_learn(k, weighting, metric, theirs):
    X, y, Q = sample(d=3, m=6)
    peer = KNeighborsRegressor(k, weights=weighting, **theirs).fit(X, y)
    ours = KNNRegressor(k, weighting=weighting, metric=metric).fit(X, y)
    close(ours.predict(Q), peer.predict(Q))


@pytest.mark.parametrize("search", ["auto", "linear", "kdtree", LinearSearch])
@pytest.mark.parametrize("k", [1, 9])
def test_every_search_agrees_with_scikit_learn(search, k):
    X, y, Q = sample()
    ours = KNNRegressor(k, search=search).fit(X, y)
    close(ours.predict(Q), KNeighborsRegressor(k).fit(X, y).predict(Q))


@pytest.mark.parametrize("h", [0.1, 0.5, [0.1], [0.1, 0.4], [0.3, 0.15, 2.0]])
@pytest.mark.parametrize(
    ("model", "kind", "factor"),
    [(KernelRegressor, "lc", 2**0.5), (LocallyWeightedRegressor, "ll", 2)],
)
def test_agrees_with_kernelreg(model, kind, factor, h):
    for d in [len(h)] if np.ndim(h) else [1, 2, 3]:
        X, y, Q = sample(200, d)
        peer = KernelReg(y, X, "c" * d, kind, bw=np.ones(d) * h, rng=0)
        close(model(np.multiply(factor, h)).fit(X, y).predict(Q), peer.fit(Q)[0])


@pytest.mark.parametrize("k", [5, 20, 80])
def test_agrees_with_lowess(k):
    X, y, Q = sample(d=1)
    ours = MemoryRegressor(k=k, weighting="tricube", degree=1).fit(X, y)
    for q in X[:, 0], Q[:, 0]:
        close(ours.predict(q), lowess(y, X[:, 0], frac=k / 80, it=0, xvals=q))


@pytest.mark.parametrize(
    ("weighting", "width"),
    [*((name, None) for name in WEIGHTS), *((name, 0.8) for name in KERNELS)],
)
@pytest.mark.parametrize("degree", [0, 1, 2, 3])
@pytest.mark.parametrize("k", [None, 30])
def test_every_option_equals_the_plain_fit(weighting, degree, k, width):
    for d, metric, name in [
        (1, "euclidean", "euclidean"),
        (2, "euclidean", "euclidean"),
        (2, "manhattan", "cityblock"),
    ]:
        X, y, Q = sample(d=d, m=5)
        expected = []
        for q, D in zip(Q, cdist(Q, X, name)):
            near = np.argsort(D)[:k]
            w = WEIGHTS[weighting](D[near], width or D[near].max())
            expected.append(local_fit(X[near], y[near], q, w, degree)[0])
        model = MemoryRegressor(
            metric=metric, k=k, weighting=weighting, width=width, degree=degree
        )
        close(model.fit(X, y).predict(Q), expected)


@pytest.mark.parametrize("width", [1e-4, 1e-3, 0.01, 0.1, 10])
def test_kernel_regressor_equals_the_plain_form(width):
    X, y, Q = sample(600, m=300)
    expected = [kernel_regression(X, y, q, width) for q in 2 * Q]
    close(KernelRegressor(width).fit(X, y).predict(2 * Q), expected)


def test_a_far_point_changes_no_prediction_near_the_others():
    X, y, Q = sample()
    model = LocallyWeightedRegressor(0.3)
    expected = model.fit(X, y).predict(Q)
    close(model.fit([*X, [1e90, 0]], [*y, 1e9]).predict(Q), expected)


@pytest.mark.parametrize("width", [0.002, 0.005, 0.02, 0.1])
@pytest.mark.parametrize("degree", [1, 2])
def test_narrow_fits_equal_the_plain_form(width, degree):
    X, y, Q = sample(3000, 1, m=40)
    weights = WEIGHTS["gaussian_squared"](cdist(Q, X), width)
    expected = [local_fit(X, y, q, w, degree)[0] for q, w in zip(Q, weights)]
    close(LocallyWeightedRegressor(width, degree=degree).fit(X, y).predict(Q), expected)


def test_locally_weighted_regression_is_the_lectures_formula():
    X, y, (q,) = sample(m=1)
    W = np.diag(np.exp(-((X - q) ** 2).sum(axis=1) / 0.3**2))
    WX = W @ np.column_stack([np.ones(len(X)), X])
    beta = np.linalg.inv(WX.T @ WX) @ WX.T @ W @ y
    close(LocallyWeightedRegressor(0.3).fit(X, y).predict([q]), [beta @ [1, *q]])


@pytest.mark.parametrize(
    "model",
    [
        KNNRegressor(1),
        KNNRegressor(4, weighting="distance"),
        KernelRegressor(0.2),
        KernelRegressor(1e-6),
        KernelRegressor([0.2, 1]),
        LocallyWeightedRegressor(0.5, degree=2),
        LocallyWeightedRegressor(0.5, metric="manhattan"),
        MemoryRegressor(k=20, weighting="tricube", degree=1),
        MemoryRegressor(weighting="tricube"),
    ],
    ids=repr,
)
def test_leave_one_out_equals_refitting(model):
    X, y, _ = sample(40)
    X[:7] = X[0]  # more copies than the smaller k
    close(clone(model).fit(X, y).leave_one_out(), leave_one_out(model, X, y))


@pytest.mark.parametrize("metric", ["euclidean", Minkowski(2)])
def test_leave_one_out_across_blocks(metric):
    X, y, _ = sample(400)
    w = WEIGHTS["gaussian"](cdist(X, X), 0.1) * (1 - np.eye(400))
    model = KernelRegressor(0.1, metric=metric).fit(X, y)
    close(model.leave_one_out(), w @ y / w.sum(axis=1))


def test_leave_one_out_with_k_equal_to_n():
    close(KNNRegressor(3).fit([0, 1, 2], [0, 2, 4]).leave_one_out(), [3, 2, 1])


@pytest.mark.parametrize(
    "model",
    [
        KernelRegressor(0.1),
        LocallyWeightedRegressor(0.1),
        LocallyWeightedRegressor(0.1, metric="manhattan"),
        MemoryRegressor(k=1000, weighting="tricube", degree=1),
    ],
    ids=repr,
)
def test_memory_is_far_below_one_table_of_weights(model):
    X, y, Q = sample(2000, 1, m=2000)  # the table would take 32 MB
    model.fit(X, y)
    peak, _ = traced(model.predict, Q)
    assert peak < 12e6


@pytest.mark.parametrize(
    "model",
    [
        MemoryRegressor(k=9, weighting="tricube", width="auto"),
        KNNRegressor(3),
        KernelRegressor("per_feature"),
        KernelRegressor(np.array([0.1, 0.2])),
        LocallyWeightedRegressor(degree=2),
    ],
    ids=repr,
)
def test_clones_pickles_and_keeps_its_own_data(model):
    X, y, Q = sample(30)
    with pytest.raises(ValueError, match="not fitted"):
        model.predict(Q)
    with pytest.raises(ValueError, match="not fitted"):
        model.leave_one_out()
    fitted = clone(model).fit(X, y[:, None])
    before = fitted.predict(Q)
    X[:], y[:] = 0, 0
    assert_array_equal(fitted.predict(Q), before)
    assert_array_equal(pickle.loads(pickle.dumps(fitted)).predict(Q), before)


@pytest.mark.parametrize("weighting", ["uniform", "distance"])
@pytest.mark.parametrize("width", [0.01, "auto", [1, 100]])
def test_weightings_without_a_width_refuse_one(weighting, width):
    X, y, _ = sample()
    with pytest.raises(ValueError, match=f"no effect on {weighting} weights"):
        MemoryRegressor(k=5, weighting=weighting, width=width).fit(X, y)


@pytest.mark.parametrize("integer", [np.int8, np.uint8, np.int16, np.uint64])
@pytest.mark.parametrize(
    ("d", "options"),
    [
        (1, {"k": 127}),
        (1, {"k": 9, "degree": 1, "weighting": "tricube", "width": "auto"}),
        (1, {"degree": 2, "weighting": "gaussian", "width": 1}),
        (300, {"degree": 0, "weighting": "gaussian", "width": 3}),
    ],
)
def test_numpy_integers_work_as_options(integer, d, options):
    X, y, _ = sample(130, d)
    small = {name: integer(v) for name, v in options.items() if isinstance(v, int)}
    expected = MemoryRegressor(**options).fit(X, y)
    model = MemoryRegressor(**options | small).fit(X, y)
    assert_array_equal(model.predict(X[:3]), expected.predict(X[:3]))
    assert_array_equal(model.leave_one_out(), expected.leave_one_out())


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (KNNRegressor(3), "k=3 needs at least 3"),
        (KNNRegressor(0), "k=0"),
        (KNNRegressor(weighting="cosine"), "weighting='cosine'"),
        (KNNRegressor(search="fast"), "search='fast'"),
        (MemoryRegressor(search="kdtree"), "no effect with k=None"),
        (KernelRegressor(metric="taxi"), "metric='taxi'"),
        (KernelRegressor(0), "width=0"),
        (KernelRegressor(-1.5), "width=-1.5"),
        (KernelRegressor(np.nan), "width=nan"),
        (KernelRegressor("best"), "width='best'"),
        (KernelRegressor([1, 0]), "each of the 2 features"),
        (KernelRegressor([1, 2, 3]), "each of the 2 features"),
        (KernelRegressor([1, 2], metric="manhattan"), "needs metric='euclidean'"),
        (KernelRegressor("per_feature", metric="angle"), "needs metric='euclidean'"),
        (LocallyWeightedRegressor("per_feature"), "for kernel regression"),
        (LocallyWeightedRegressor(degree=-1), "degree=-1"),
        (LocallyWeightedRegressor(degree=1.5), "degree=1.5"),
        (LocallyWeightedRegressor(degree=21), "degree=21 would be lost"),
        (LocallyWeightedRegressor(degree=100), "5,151 terms"),
    ],
)
def test_bad_options(model, message):
    with pytest.raises(ValueError, match=message):
        model.fit([[0, 1], [2, 3]], [0, 1])


@pytest.mark.parametrize("model", [KNNRegressor, KernelRegressor, MemoryRegressor])
def test_bad_data(model):
    with pytest.raises(ValueError, match="X at row 1 is missing"):
        model().fit([0, np.nan, 2], [0, 1, 2])
    with pytest.raises(ValueError, match="y at row 2 is inf"):
        model().fit([0, 1, 2], [0, 1, np.inf])
    with pytest.raises(ValueError, match="3 rows but y has 2"):
        model().fit([0, 1, 2], [0, 1])
    with pytest.raises(ValueError, match="2 features, but 1"):
        model().fit([0, 1], [0, 1]).predict([[0, 1]])
    with pytest.raises(ValueError, match="leaves none"):
        model().fit([0], [1]).leave_one_out()


def test_a_bad_query_is_named_by_its_own_row():
    X, y, Q = sample(400, m=400)
    Q[399] = 0
    with pytest.raises(ValueError, match="row 399 is a zero vector"):
        KNNRegressor(400, metric="angle").fit(X, y).predict(Q)
