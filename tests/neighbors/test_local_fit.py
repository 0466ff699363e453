"""What a local fit must do whatever the data: invariances, limits and hard cases."""

from functools import partial
from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.preprocessing import PolynomialFeatures

from coursekit.datasets import load_motorcycle
from coursekit.neighbors import (
    Euclidean,
    KernelRegressor,
    KNNRegressor,
    LocallyWeightedRegressor,
    MemoryRegressor,
    kernel_regression,
    linear_search,
    local_fit,
    polynomial_terms,
)
from coursekit.neighbors.weighting import KERNELS, weigh
from tests.neighbors.awkward import KINDS, awkward_points

close = partial(assert_allclose, rtol=0, atol=1e-8)
LWR = LocallyWeightedRegressor
WEIGHTINGS = ["uniform", "distance", "gaussian", "gaussian_squared", "tricube"]
SIZES = [1e-50, 1e-9, 1, 1e9, 1e50]


def sample(n=60, d=2, seed=0):
    rng = np.random.default_rng(seed)
    return rng.random((n, d)), rng.normal(size=n), rng.random((10, d))


def plain(model, X, y, Q):
    """Predict as a fitted model would, with the functions that the chapters show."""
    X, Q = (np.reshape(rows, (len(rows), -1)).astype(float) for rows in (X, Q))
    predictions = []
    for q in Q:
        D, rows = linear_search(X, q, model.k or len(X), Euclidean())
        [w] = weigh(D[None], model.weighting, model.width_)
        predictions.append(local_fit(X[rows], np.take(y, rows), q, w, model.degree)[0])
    return predictions


def test_polynomial_terms_agree_with_scikit_learn():
    X = sample(d=3)[0]
    for degree in range(4):
        close(polynomial_terms(X, degree), PolynomialFeatures(degree).fit_transform(X))


@pytest.mark.parametrize(
    ("model", "X", "y", "q", "expected"),
    [
        (KNNRegressor(3, weighting="distance"), [0, 0, 5], [2, 4, 100], 0, 3),
        (KNNRegressor(), [-1, 1], [5, 9], 0, 5),
        (KNNRegressor(), np.uint8([3, 40]), [1, 2], np.uint8(19), 1),
        (KernelRegressor(1), [1e9, 1e9 + 1], [0, 1], 1e9, 1 / (1 + np.e)),
        (KernelRegressor(0.1), [0, 1], [3, 7], 50, 7),
        (LWR(0.1), [0, 1], [3, 7], 50, 7),
        (MemoryRegressor(k=2, weighting="tricube"), [-1, 1, 7], [0, 4, 9], 0, 2),
        (MemoryRegressor(k=2, weighting="tricube"), [1, 1, 7], [0, 4, 9], 1, 2),
        (MemoryRegressor(weighting="tricube", width=1), [0, 1], [3, 7], 50, 7),
        (LWR(1), [2, 2, 2], [1, 2, 6], 2, 3),
        (LWR(1), [2, 2, 2], [1, 2, 6], 5, 3),
        (LWR(degree=3), [0.1, 0.1, 0.1], [1, 2, 6], 5, 3),
        (LWR(), [4], [9], -3, 9),
        (LWR(5, degree=3), [0, 1], [3, 7], 2, 11),
        (LWR(5, degree=4), [0, 1, 2, 2], [0, 1, 3, 5], 3, 9),
        (LWR(0.1), [0, 0, 1], [0, 2, 5], 0.25, 2),  # the third weight is 1e-44
        (LWR(9), [[0, 0], [1, 2], [2, 4]], [0, 1, 2], [3, 1], 1),
        (LWR(9), [[0, 0], [1, 1e-30]], [0, 1], [0.5, 1], 0.5),
        (LWR(9), [[0, 0, 0], [1, 1, 0], [0, 0, 1e-30]], [0, 1, 4], [1, 0, 2e-30], 8.5),
    ],
)
def test_small_cases(model, X, y, q, expected):
    close(model.fit(X, y).predict([q]), [expected])
    close(plain(model, X, y, [q]), [expected])


@pytest.mark.parametrize("degree", [0, 1, 2, 3])
@pytest.mark.parametrize("width", [0.05, 0.1, 0.3, 1, 5])
def test_both_forms_agree_on_the_crash_at_any_width(width, degree):
    X, y = load_motorcycle()
    model, Q = LWR(width, degree=degree).fit(X, y), np.linspace(0, 60, 150)
    close(plain(model, X, y, Q), model.predict(Q), rtol=1e-6, atol=1e-4)


@pytest.mark.parametrize("kind", KINDS)
def test_both_forms_agree_on_awkward_points(kind):
    rng = np.random.default_rng(0)
    X, Q = awkward_points(kind, 30, 2, rng)
    y, width = rng.normal(size=30), np.ptp(X, axis=0).max() / 3 or 1
    by_kernel = [kernel_regression(X, y, q, width) for q in Q]
    close(KernelRegressor(width).fit(X, y).predict(Q), by_kernel)
    for k, degree in product([2, 4, None], [1, 2]):
        model = MemoryRegressor(k=k, weighting="gaussian", width=width, degree=degree)
        close(plain(model.fit(X, y), X, y, Q[:10]), model.predict(Q[:10]), rtol=1e-6)


@pytest.mark.parametrize("x", [[2, 2, 2], [0, 1, 1], [0, 1, 3]])
@pytest.mark.parametrize("degree", [1, 2, 4])
def test_the_plain_coefficients_solve_the_normal_equations(x, degree):
    X, y, w = np.c_[x], np.array([1, 2, 6]), np.array([1, 2, 3])
    A = np.vander(X[:, 0] - 5, degree + 1, increasing=True)
    close(A.T @ (w * (y - A @ local_fit(X, y, 5, w, degree))), 0, atol=1e-6)


@pytest.mark.parametrize("weighting", WEIGHTINGS[2:])
@pytest.mark.parametrize("width", [1e6, 1e50, 1e300])
def test_a_huge_width_gives_the_global_fit(weighting, width):
    X, y, Q = sample(d=1)
    for degree in range(4):
        model = MemoryRegressor(weighting=weighting, width=width, degree=degree)
        expected = np.polyval(np.polyfit(X[:, 0], y, degree), Q[:, 0])
        close(model.fit(X, y).predict(Q), expected)


@pytest.mark.parametrize("weighting", WEIGHTINGS)
@pytest.mark.parametrize(("d", "degree"), [(1, 1), (1, 2), (1, 10), (2, 4), (4, 2)])
def test_degree_p_reproduces_a_polynomial_of_degree_p(weighting, d, degree):
    X, _, Q = sample(100, d)
    terms = PolynomialFeatures(degree).fit(X)
    beta = np.random.default_rng(1).normal(size=terms.n_output_features_)
    for k in None, 50:
        width = 1 if weighting in KERNELS else None
        model = MemoryRegressor(k=k, weighting=weighting, width=width, degree=degree)
        model.fit(X, terms.transform(X) @ beta)
        close(model.predict(Q), terms.transform(Q) @ beta)


@pytest.mark.parametrize("weighting", WEIGHTINGS)
@pytest.mark.parametrize("degree", [0, 1, 3])
def test_units_and_origin_change_nothing(weighting, degree):
    X, y, Q = sample()
    X, Q = np.round(X * 1024), np.round(Q * 1024)  # so that the shift is exact

    def model(width):
        width = width if weighting in KERNELS else None
        return MemoryRegressor(weighting=weighting, width=width, degree=degree)

    expected = model(width=700).fit(X, y).predict(Q)
    close(model(width=700).fit(X + 1e12, y).predict(Q + 1e12), expected)
    assert_allclose(model(width=700).fit(X, y + 1e9).predict(Q), expected + 1e9, 1e-14)
    for x_unit, y_unit in product(SIZES, [1e-50, 1e50]):
        scaled = model(width=700 * x_unit).fit(X * x_unit, y * y_unit)
        close(scaled.predict(Q * x_unit) / y_unit, expected)


@pytest.mark.parametrize("degree", [1, 2])
@pytest.mark.parametrize("units", [[1e-6, 1e6], [1e50, 1e-50]])
def test_columns_in_very_different_units(degree, units):
    X, y, Q = sample()
    expected = LWR(0.5, degree=degree).fit(X, y).predict(Q)
    model = LWR(np.multiply(0.5, units), degree=degree).fit(X * units, y)
    close(model.predict(Q * units), expected)
    # Under one width the small column is lost to the metric, but not to the fit.
    model = LWR(0.5 * max(units), degree=degree).fit(X * units, X @ [2, 3])
    close(model.predict(Q * units), Q @ [2, 3])


@pytest.mark.parametrize("degree", [1, 2, 3])
def test_collinear_and_constant_columns_change_nothing(degree):
    X, y, Q = sample(d=1)
    expected = LWR(0.3, degree=degree).fit(X, y).predict(Q)

    def widen(x, constant):
        return np.hstack([0.6 * x, np.full_like(x, constant), 5 - 0.8 * x])

    model = LWR(0.3, degree=degree).fit(widen(X, 0.1), y)
    close(model.predict(widen(Q, 0.1)), expected)
    close(model.predict(widen(Q, 2.0)), expected)


def test_the_highest_degree_is_accurate():
    x = np.linspace(-1, 1, 300)
    y = np.cos(20 * np.arccos(x))  # Chebyshev's polynomial of degree 20
    close(MemoryRegressor(degree=20).fit(x, y).predict(x[::30]), y[::30], atol=1e-7)


def test_a_far_group_does_not_disturb_the_fit():
    X, y, Q = sample(d=1)
    expected = LWR(0.3e-50, degree=3).fit(X * 1e-50, y).predict(Q * 1e-50)
    model = LWR(0.3e-50, degree=3).fit([*X * 1e-50, [1e50]], [*y, 1e50])
    close(model.predict(Q * 1e-50), expected)


@pytest.mark.parametrize("weighting", WEIGHTINGS)
def test_awkward_data_gives_finite_answers(weighting):
    rng = np.random.default_rng(0)
    for _ in range(150):
        n, d, degree = rng.integers([1, 1, 0], [9, 4, 4])
        X = rng.integers(3, size=(n, d)) * rng.choice(SIZES, d)
        Q = np.vstack([X, rng.normal(size=(3, d)) * rng.choice(SIZES, (3, d))])
        y = rng.normal(size=n) * rng.choice(SIZES)
        model = MemoryRegressor(
            k=rng.choice([None, rng.integers(1, n + 1)]),
            weighting=weighting,
            width=rng.choice([None, *SIZES]) if weighting in KERNELS else None,
            degree=min(degree, 2),
        )
        assert np.isfinite(model.fit(X, y).predict(Q)).all()
        close(model.fit(X, np.full(n, 7)).predict(Q), 7)


def test_a_prediction_beyond_the_floats_is_an_error():
    X, y, _ = sample(d=1)
    with pytest.raises(ValueError, match="row 1 .* degree=4 overflows"):
        MemoryRegressor(degree=4).fit(X, y).predict([0, 1e100])


def test_a_plain_fit_without_any_weight_says_so():
    with pytest.raises(ValueError, match="No point has any weight"):
        local_fit(np.c_[[0.0, 1.0]], np.ones(2), 9, np.zeros(2), 1)
