"""The keys of chapter 5's questions, computed."""

import numpy as np
import pytest

from coursekit.neighbors import KernelRegressor, KNNRegressor, error_and_gradient
from tests.questions.keys import key, letters


def test_q5_1_only_a_fixed_width_feels_the_unit():
    rng = np.random.default_rng(0)
    X, y, Q = rng.random((30, 2)), rng.random(30), rng.random((10, 2))

    def changes(before, after):
        scaled = after.fit(10 * X, y).predict(10 * Q)
        return not np.allclose(before.fit(X, y).predict(Q), scaled)

    weighted = KNNRegressor(5, weighting="distance")
    assert key("5.1") == letters(
        A=changes(KNNRegressor(5), KNNRegressor(5)),
        B=changes(KernelRegressor(0.5), KernelRegressor(0.5)),
        C=changes(weighted, weighted),
        D=changes(KernelRegressor(0.5), KernelRegressor(5)),
    )


def test_q5_2_far_away_the_nearest_point_has_all_the_weight():
    w = np.exp(-((np.arange(3) - 20.0) ** 2))
    assert np.log(w[2] / w[1]) == pytest.approx(37)
    found = round(np.average([3, 6, 9], weights=w), 6)
    assert key("5.2") == letters(
        A=found == 0, B=found == 6, C=found == 9, D=found == 63
    )


def test_q5_3_only_a_narrower_kernel_lifts_a_peak():
    def error_at_peak(K=0.2, n=100, factor=1):
        x = np.linspace(-1, 1, n)
        noise = np.random.default_rng(0).normal(0, 0.05, (30, n))
        y = np.exp(-((x / 0.1) ** 2)) + noise
        fits = np.average(y, axis=1, weights=factor * np.exp(-((x / K) ** 2)))
        return np.mean((fits - 1) ** 2)

    clearly_less = 0.9 * error_at_peak()
    assert key("5.3") == letters(
        A=error_at_peak(K=0.4) < clearly_less,
        B=error_at_peak(n=1000) < clearly_less,
        C=error_at_peak(factor=2) < clearly_less,
        D=error_at_peak(K=0.1) < clearly_less,
    )


def test_q5_4_a_derivative_speaks_only_of_nearby_widths():
    def error(x, y, K):
        return np.mean((KernelRegressor(K).fit(x, y).leave_one_out() - y) ** 2)

    # Search small data sets for counterexamples, each scaled to a derivative of 3.
    claims = []
    rng = np.random.default_rng(0)
    for _ in range(40):
        x, y = rng.uniform(0, 12, 6), rng.normal(size=6)
        _, [slope] = error_and_gradient(x[:, None], y[:, None], 2.0)
        if slope <= 0:
            continue
        y *= np.sqrt(3 / slope)
        here = error(x, y, 2)
        best_below = min(error(x, y, K) for K in np.geomspace(0.05, 2, 12))
        claims.append(
            [
                error(x, y, 1.999) < here,
                error(x, y, 2.001) < here,
                best_below < error(x, y, 100),
                error(x, y, 2 * np.exp(-3)) < here,
            ]
        )
    assert key("5.4") == letters(**dict(zip("ABCD", np.all(claims, axis=0))))


def test_q5_5_differences_are_measured_in_widths():
    def outweighs(point):
        model = KernelRegressor([1, 10]).fit([[1, 0], point], [0, 1])
        return model.predict([[0, 0]])[0] > 0.5

    assert key("5.5") == letters(
        A=outweighs([0, 5]),
        B=outweighs([0.6, 6]),
        C=outweighs([0.5, -8]),
        D=outweighs([0.8, 8]),
    )


def test_q5_6_an_edge_is_pulled_toward_the_other_outputs():
    x = np.arange(11)
    fits = [KernelRegressor(K).fit(x, 10 - x).predict([0, 10]) for K in (0.3, 1, 100)]
    left, right = (np.array(fits) - [10, 0]).T
    assert key("5.6") == letters(
        A=(left < 0).all() and (right < 0).all(),
        B=(left < 0).all(),
        C=(left == 0).any(),
        D=(left == 0).any(),
    )
