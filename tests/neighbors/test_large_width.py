"""On large data a sample, or merged rows, choose as good a width as all rows do."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from coursekit.neighbors import (
    Euclidean,
    KernelRegressor,
    LocallyWeightedRegressor,
    MemoryRegressor,
    _jury,
    _left_out,
    error_and_gradient,
)
from coursekit.neighbors._batched_gradient import jury_gradient
from coursekit.neighbors._merge import merge
from tests.neighbors.sine import error, sample


def sample_only(monkeypatch, rows):
    monkeypatch.setattr(_jury, "PAIRS", 0)
    monkeypatch.setattr(_jury, "FEWEST", rows)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("model", "d"),
    [
        (KernelRegressor(), 1),
        (KernelRegressor(), 4),
        (LocallyWeightedRegressor(), 1),
        (MemoryRegressor(k=30, weighting="gaussian", width="auto"), 2),
    ],
    ids=repr,
)
def test_a_sample_chooses_about_as_well_as_all_rows(model, d, seed, monkeypatch):
    X, y = sample(1200, d, seed)
    least = error(model, X, y)
    sample_only(monkeypatch, 400)
    assert error(model, X, y) < 1.02 * least


@pytest.mark.slow
def test_twenty_thousand_rows_get_the_width_of_the_full_search():
    X, y = sample(20_000)
    model = KernelRegressor().fit(X, y)
    assert_allclose(model.width_, 0.01147, rtol=0.05)  # from scoring every row


@pytest.mark.parametrize("width", ["auto", "per_feature"])
def test_the_order_of_the_rows_does_not_change_the_sample(width, monkeypatch):
    sample_only(monkeypatch, 40)
    X, y = sample(150, 2)
    order = y.argsort()
    expected = KernelRegressor(width).fit(X, y).width_
    assert_allclose(
        KernelRegressor(width).fit(X[order], y[order]).width_, expected, 1e-5
    )


def test_a_jury_seats_lonely_rows_and_still_stands_for_all():
    x = np.random.default_rng(0).lognormal(size=20_000)
    rows, shares = _jury.choose_jury(x[:, None], x, Euclidean(), 1000)
    assert np.isin(x.argsort()[-5:], rows).all()
    assert_allclose(shares @ x[rows], x.mean(), rtol=0.1)


@pytest.mark.parametrize(
    "options",
    [
        {"weighting": "gaussian"},
        {"weighting": "tricube", "degree": 1},
        {"weighting": "gaussian_squared", "degree": 1, "k": 20},
    ],
)
def test_remembered_neighbors_give_the_same_errors(options, monkeypatch):
    monkeypatch.setattr(_left_out, "MANY", 0)
    X, y = sample(400)
    model = MemoryRegressor(width=1, **options).fit(X, y)
    jury = _jury.choose_jury(X, y, Euclidean(), 50)
    trial = _left_out.Trial(model, jury)
    for width in 0.01, 0.1, 0.5:
        errors = model.set_params(width=width).fit(X, y).leave_one_out() - y
        assert_allclose(trial.error(width) ** 2, jury.shares @ errors[jury.rows] ** 2)


@pytest.mark.parametrize("metric", ["euclidean", "manhattan"])
def test_merged_rows_predict_as_the_rows_do(metric):
    X, y = sample(3000)
    X **= 3  # so that the groups differ in size
    groups = merge(X, y, Euclidean(), 0.1, most=300)
    assert len(groups.X) <= 300 and groups.counts.sum() == 3000
    model, Q = KernelRegressor(0.1, metric=metric), X[:20]
    merged = model.fit(groups.X, groups.y)._predict(Q, counts=groups.counts)
    assert_allclose(merged, model.fit(X, y).predict(Q), atol=0.002)


@pytest.mark.parametrize("far", [0, 1e7])
@pytest.mark.parametrize("seed", range(3))
def test_the_batched_gradient_equals_the_plain_one(far, seed):
    rng = np.random.default_rng(seed)
    X, Y, K = rng.random((40, 3)), rng.random((40, 2)), rng.uniform(0.1, 1, 3)
    X[:10] += far
    everyone = _jury.choose_jury(X, Y, Euclidean(), 40)
    batched = jury_gradient(X, Y, K, everyone)
    assert_allclose(np.hstack(batched), np.hstack(error_and_gradient(X, Y, K)), 1e-8)


def test_a_search_that_would_take_hours_is_refused():
    X, y = sample(20_000)
    with pytest.raises(ValueError, match="products to try one width"):
        KernelRegressor(metric=lambda a, b: abs(a - b).sum()).fit(X, y)
