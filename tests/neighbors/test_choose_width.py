"""A regressor's width="auto" and width="per_feature"."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from statsmodels.nonparametric.kernel_regression import KernelReg

from coursekit.datasets import load_motorcycle
from coursekit.neighbors import (
    KernelRegressor,
    LocallyWeightedRegressor,
    MemoryRegressor,
)
from tests.neighbors.sine import error, sample


@pytest.mark.parametrize(
    ("model", "kind", "factor"),
    [(KernelRegressor, "lc", 2**0.5), (LocallyWeightedRegressor, "ll", 2)],
)
def test_auto_agrees_with_statsmodels(model, kind, factor):
    X, y = sample()
    with np.errstate(invalid="ignore"):  # it divides 0 by 0 at narrow widths
        peer = KernelReg(y, X, "c", kind, bw="cv_ls", rng=0)
    assert_allclose(model().fit(X, y).width_, factor * abs(peer.bw[0]), rtol=0.01)


@pytest.mark.parametrize(
    "options",
    [
        {"weighting": "gaussian"},
        {"weighting": "gaussian", "metric": "manhattan", "k": 20},
        {"weighting": "gaussian_squared", "degree": 2},
    ],
)
@pytest.mark.parametrize("d", [1, 3])
def test_auto_is_as_good_as_a_fine_grid(options, d):
    X, y = sample(d=d)
    grid = np.geomspace(0.005, 100, 60)
    best = min(error(MemoryRegressor(width=K, **options), X, y) for K in grid)
    assert error(MemoryRegressor(width="auto", **options), X, y) <= best * 1.001


def test_auto_finds_a_minimum_of_a_ragged_error():
    # Points enter a tricube one by one, so its error has narrow dips, as it does here.
    X, y = sample()
    model = MemoryRegressor(weighting="tricube", degree=1, width="auto")
    widths = model.fit(X, y).width_ * np.array([1, 0.25, 0.5, 0.95, 1.05, 2, 4])
    assert np.argmin([error(model.set_params(width=K), X, y) for K in widths]) == 0


def test_auto_goes_past_the_span_of_the_data():
    X = np.arange(20)
    y = X + (-1) ** X  # any locality only chases the zigzag
    assert LocallyWeightedRegressor().fit(X, y).width_ > 100


def test_best_widths_grow_with_the_degree():
    models = [LocallyWeightedRegressor(degree=p) for p in range(3)]
    widths = [model.fit(*load_motorcycle()).width_ for model in models]
    assert widths[0] < widths[1] < widths[2]


@pytest.mark.parametrize("width", ["auto", "per_feature"])
@pytest.mark.parametrize(("x_unit", "y_unit"), [(1e-50, 1e50), (1e50, 1e-50)])
def test_learned_width_follows_the_units(width, x_unit, y_unit):
    X, y = sample(30)
    scaled = KernelRegressor(width).fit(X * x_unit, y * y_unit).width_
    assert_allclose(scaled / x_unit, KernelRegressor(width).fit(X, y).width_, 1e-5)


@pytest.mark.parametrize("width", ["auto", "per_feature"])
@pytest.mark.parametrize(
    ("X", "y"), [([3], [2]), ([3, 3], [1, 3]), ([0, 1, 5], [2, 2, 2])]
)
def test_data_that_cannot_prefer_a_width(width, X, y):
    assert_allclose(KernelRegressor(width).fit(X, y).predict([4]), [2])


def test_per_feature_mutes_irrelevant_features_in_any_units():
    X, y = sample(300, 5)
    X *= [1e-3, 1, 10, 1e3, 0]
    models = KernelRegressor("per_feature"), KernelRegressor()
    learned, shared = (m.fit(X[:100], y[:100]).score(X[100:], y[100:]) for m in models)
    assert shared < 0.1 < 0.8 < learned
