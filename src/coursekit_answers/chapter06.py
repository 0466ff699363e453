"""Exercises of chapter 6, Locally weighted regression."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from coursekit._base.types import Array
from coursekit.datasets import load_co2
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.neighbors import LocallyWeightedRegressor
from coursekit.neighbors.local_fit import local_fit
from coursekit_answers._bans import BEYOND_NUMPY

_X = np.arange(3.0)[:, None]
_Y = np.array([1.0, 4, 11])
_W = np.array([5.0, 2, 1])


def _line(x: Array, y: Array, q: float, K: float) -> float:
    return float(LocallyWeightedRegressor(K).fit(x, y).predict([q])[0])


def _polyfit(x: Array, y: Array, q: float, K: float) -> Array:
    """Return the local line's slope, and its height at 0."""
    return np.polyfit(x, y, 1, w=np.exp(-(((x - q) / K) ** 2)))


def _average(x: Array, y: Array, q: float, K: float) -> float:
    return float(LocallyWeightedRegressor(K, degree=0).fit(x, y).predict([q])[0])


def _weights(x: Array, q: float, K: float) -> Array:
    return np.exp(-(((x - q) / K) ** 2)) ** 2


def _plain_center(x: Array, y: Array, q: float, K: float) -> float:
    """Weight the sums of the slope, but not the averages of x and y."""
    w = _weights(x, q, K)
    u = x - x.mean()
    slope = w @ (u * (y - y.mean())) / (w @ u**2)
    return y.mean() + slope * (q - x.mean())


def _padded_line(x: Array, y: Array, q: float, K: float, sum_pad: float = 0) -> float:
    """Add a small number to the slope's denominator, and `sum_pad` to the others."""
    w = _weights(x, q, K)
    x_bar = w @ x / (w.sum() + sum_pad)
    y_bar = w @ y / (w.sum() + sum_pad)
    slope = w @ ((x - x_bar) * (y - y_bar)) / (w @ (x - x_bar) ** 2 + 1e-12)
    return y_bar + slope * (q - x_bar)


def _line_cases() -> Iterator[tuple[Array, Array, float, float]]:
    x = np.array([0.0, 1.0, 2.0])
    yield x, np.array([1.0, 3.0, 5.0]), 2.0, 1.0
    yield x, np.array([0.0, 1.0, 4.0]), 1.0, 2.0
    yield np.array([3.0, 0, 1, 1]), np.array([-2.0, 0, 1, 4]), 2.0, 3.0
    yield x, np.array([0.0, 1.0, 4.0]), -1.5, 3.0  # beyond the edge
    yield np.array([1.0, 2.0]), np.array([3.0, 2.0]), 4.0, 5.0
    yield x, np.zeros(3), 0.5, 1.0
    yield x, np.array([0.0, 1.0, 4.0]), 30.0, 5.0  # every weight is tiny
    rng = np.random.default_rng(0)
    for n, K in [(10, 0.7), (30, 3.0)]:
        yield rng.normal(size=n), rng.normal(size=n), rng.normal(), K


def _forecast_misses(
    last: int = 1991, error: Callable[[float, float], float] = np.subtract
) -> dict[str, float]:
    week, co2 = load_co2()
    years = np.arange(1959, 2002)
    means = np.array([co2[np.floor(week) == year].mean() for year in years])
    past = years <= last
    misses = {}
    for degree in range(4):
        model = LocallyWeightedRegressor(12, degree=degree)
        forecast = model.fit(years[past], means[past]).predict([2001])[0]
        misses[f"degree {degree}"] = error(forecast, means[-1])
    return misses


def _by_hand(power: int = 1) -> dict[str, float]:
    w = _W**power
    prediction, slope = local_fit(_X, _Y, np.zeros(1), w, degree=1)
    return {"average": w @ _Y / w.sum(), "slope": slope, "prediction": prediction}


def _step_backward() -> dict[str, float]:
    right = _by_hand()
    return {"prediction": 2 * right["average"] - right["prediction"]}


def _rows(x: Array, K: float, degree: int = 1) -> Array:
    """Return H, with each row from the normal equations of one query."""
    rows = []
    for q in x:
        A = np.vander(x - q, degree + 1, increasing=True)
        AtW = A.T * np.exp(-2 * ((x - q) / K) ** 2)
        rows.append(np.linalg.solve(AtW @ A, AtW)[0])
    return np.array(rows)


def _with_left_out(H: Array, y: Array) -> tuple[Array, Array]:
    return H, y - (y - H @ y) / (1 - np.diag(H))


def _equivalent_kernel(x: Array, y: Array, K: float) -> tuple[Array, Array]:
    return _with_left_out(_rows(x, K), y)


def _second_part(
    left_out: Callable[[Array, Array], Array],
) -> Callable[[Array, Array, float], tuple[Array, Array]]:
    """Return an answer with the right H, and `left_out(H, y)` beside it."""

    def equivalent_kernel(x: Array, y: Array, K: float) -> tuple[Array, Array]:
        H = _rows(x, K)
        return H, left_out(H, y)

    return equivalent_kernel


def _kernel_cases() -> Iterator[tuple[Array, Array, float]]:
    yield np.array([0.0, 1, 2]), np.array([1.0, 2, 7]), 2.0
    yield np.array([3.0, 0, 1, 1]), np.array([-2.0, 0, 1, 4]), 3.0
    yield np.array([0, 2, 5]), np.array([1, 2, 9]), 4.0
    yield np.array([0, 1e-4, 2e-4]), np.array([1.0, 2, 7]), 2e-4  # in other units
    rng = np.random.default_rng(0)
    yield rng.random(6), rng.normal(size=6), 0.7


EXERCISES: dict[str, Exercise] = {
    "6.1": Function(
        _line,
        _line_cases,
        slips={
            "Square the Gaussian: this chapter's weight is exp(−D² / K²)².": (
                lambda x, y, q, K: _line(x, y, q, K * 2**0.5)
            ),
            "The weight was squared twice. np.polyfit squares its `w` for you.": (
                lambda x, y, q, K: _line(x, y, q, K / 2**0.5)
            ),
            "That is the weighted average. Add the slope times (q − x̄).": _average,
            "That is the ordinary least-squares line. Use the weights.": (
                lambda x, y, q, K: np.polyval(np.polyfit(x, y, 1), q)
            ),
            "The averages x̄ and ȳ need the weights too.": _plain_center,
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
            "Every weight is tiny here, so a small number added to the slope's "
            "denominator makes the slope 0. Add nothing.": _padded_line,
            "Every weight is tiny here, so a small number added to their sums "
            "decides the result. Add nothing.": partial(_padded_line, sum_pad=1e-12),
        },
        forbidden=BEYOND_NUMPY,
    ),
    "6.2": Values(
        _forecast_misses,
        slips={
            "Subtract the measurement from the forecast, and keep the sign.": partial(
                _forecast_misses, error=lambda forecast, measured: measured - forecast
            ),
            "That is the forecast itself. Subtract the measurement.": partial(
                _forecast_misses, error=lambda forecast, measured: forecast
            ),
            "Include 1991 itself: select with <=.": partial(_forecast_misses, 1990),
            "That fit uses the later years too. Stop at 1991.": partial(
                _forecast_misses, 2001
            ),
        },
        tolerance=0.051,
    ),
    "6.3": Values(
        _by_hand,
        slips={
            "Use the weights: each sum has a factor w.": partial(_by_hand, power=0),
            "Use the weights as they are given. Do not square them.": partial(
                _by_hand, power=2
            ),
            "Divide by the sum of the weights, not by the number of points.": (
                lambda: {"average": _W @ _Y / len(_Y)}
            ),
            "The step from the center to the query is q − x̄, which is negative.": (
                _step_backward
            ),
        },
    ),
    "6.4": Function(
        _equivalent_kernel,
        _kernel_cases,
        slips={
            "Square the Gaussian: this chapter's weight is exp(−D² / K²)².": (
                lambda x, y, K: _equivalent_kernel(x, y, K * 2**0.5)
            ),
            "Those are the weights of the average. Add the part from the slope.": (
                lambda x, y, K: _with_left_out(_rows(x, K, degree=0), y)
            ),
            "H is transposed. Row i must hold the weights for the query x[i].": (
                lambda x, y, K: _with_left_out(_rows(x, K).T, y)
            ),
            "H is right, but each of your predictions still uses its own point.": (
                _second_part(lambda H, y: H @ y)
            ),
            "H is right. But without its own point, a row no longer adds up to 1.": (
                _second_part(lambda H, y: H @ y - np.diag(H) * y)
            ),
            "H is right. Return the leave-one-out predictions, not their residuals.": (
                _second_part(lambda H, y: y - _with_left_out(H, y)[1])
            ),
            "H is right. But this y holds integers, and an array like it drops the "
            "fractions of your predictions. Use np.zeros, which holds floats.": (
                _second_part(lambda H, y: _with_left_out(H, y)[1].astype(y.dtype))
            ),
        },
        forbidden=BEYOND_NUMPY,
    ),
}
