"""Exercises of chapter 6, Locally weighted regression."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from coursekit._types import Array
from coursekit.datasets import load_co2
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.neighbors import LocallyWeightedRegressor
from coursekit.neighbors.local_fit import local_fit


def _line(x: Array, y: Array, q: float, K: float) -> float:
    return float(LocallyWeightedRegressor(K).fit(x, y).predict([q])[0])


def _polyfit(x: Array, y: Array, q: float, K: float) -> Array:
    """Return the local line's slope, and its height at 0."""
    return np.polyfit(x, y, 1, w=np.exp(-(((x - q) / K) ** 2)))


def _average(x: Array, y: Array, q: float, K: float) -> float:
    return float(LocallyWeightedRegressor(K, degree=0).fit(x, y).predict([q])[0])


def _line_cases() -> Iterator[tuple[Any, ...]]:
    x = np.array([0.0, 1.0, 2.0])
    yield x, np.array([1.0, 3.0, 5.0]), 2.0, 1.0
    yield x, np.array([0.0, 1.0, 4.0]), 1.0, 2.0
    rng = np.random.default_rng(0)
    for K in (0.7, 3.0):
        yield rng.normal(size=10), rng.normal(size=10), rng.normal(), K


def _forecast_misses() -> dict[str, Any]:
    week, co2 = load_co2()
    years = np.arange(1959, 2002)
    means = np.array([co2[np.floor(week) == year].mean() for year in years])
    past = years[years <= 1991], means[years <= 1991]
    models = {f"degree {p}": LocallyWeightedRegressor(12, degree=p) for p in range(4)}
    return {
        name: model.fit(*past).predict([2001])[0] - means[-1]
        for name, model in models.items()
    }


def _by_hand() -> dict[str, Any]:
    X, y, w = np.arange(3.0)[:, None], np.array([1.0, 4, 11]), np.array([5.0, 2, 1])
    prediction, slope = local_fit(X, y, np.zeros(1), w, degree=1)
    return {"average": w @ y / w.sum(), "slope": slope, "prediction": prediction}


EXERCISES: dict[str, Exercise] = {
    "6.1": Function(
        _line,
        _line_cases,
        slips={
            "Square the Gaussian: this chapter's weight is exp(−D² / K²)².": (
                lambda x, y, q, K: _line(x, y, q, K * 2**0.5)
            ),
            "The weight got squared twice. np.polyfit squares its `w` for you.": (
                lambda x, y, q, K: _line(x, y, q, K / 2**0.5)
            ),
            "That is the weighted average. Add the slope times (q − x̄).": _average,
            "The step from the center to the query is q − x̄, not x̄ − q.": (
                lambda x, y, q, K: 2 * _average(x, y, q, K) - _line(x, y, q, K)
            ),
            "That is the slope. np.polyfit lists the highest power first.": (
                lambda x, y, q, K: _polyfit(x, y, q, K)[0]
            ),
            "Return only the height at q, not both coefficients.": (
                lambda x, y, q, K: [_line(x, y, q, K), _polyfit(x, y, q, K)[0]]
            ),
            "That is the line's height at 0. Evaluate it at q.": (
                lambda x, y, q, K: _polyfit(x, y, q, K)[1]
            ),
        },
    ),
    "6.2": Values(
        _forecast_misses,
        slips={
            "Subtract the measurement from the forecast.": {"degree 0": 18.5},
            "Include 1991 itself: select with <=.": {"degree 0": -19.8},
        },
        tolerance=0.051,
    ),
    "6.3": Values(
        _by_hand,
        slips={
            "Use the weights: each sum has a factor w.": {
                "average": 16 / 3,
                "slope": 5,
            },
            "The weights are final as given. Do not square them.": {"average": 52 / 30},
            "The step from the center to the query is q − x̄, which is negative.": {
                "prediction": 5.25
            },
        },
    ),
}
