"""Exercises of chapter 5, Kernel regression."""

from collections.abc import Callable, Iterator
from functools import cache, partial

import numpy as np

from coursekit._base.types import Array
from coursekit.datasets import make_curve
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.neighbors import KernelRegressor
from coursekit_answers._bans import BEYOND_NUMPY


def _average(X: Array, y: Array, q: Array, K: float) -> float:
    return float(KernelRegressor(K).fit(X, y).predict([q])[0])


def _literal_weights(X: Array, q: Array, K: float) -> Array:
    return np.exp(-((X - q) ** 2).sum(axis=1) / K**2)


def _literal_average(X: Array, y: Array, q: Array, K: float, pad: float = 0) -> float:
    w = _literal_weights(X, q, K)
    return w @ y / (w.sum() + pad)


def _with_padded_weights(X: Array, y: Array, q: Array, K: float) -> float:
    return np.average(y, weights=_literal_weights(X, q, K) + 1e-12)


def _shifted_by_largest(X: Array, y: Array, q: Array, K: float) -> float:
    exponents = ((X - q) ** 2).sum(axis=1) / K**2
    w = np.exp(exponents.max() - exponents)
    return w @ y / w.sum()


def _average_or_nearest(X: Array, y: Array, q: Array, K: float) -> float:
    if _literal_weights(X, q, K).any():
        return _literal_average(X, y, q, K)
    return y[np.linalg.norm(X - q, axis=1).argmin()]


def _average_cases() -> Iterator[tuple[Array, Array, Array, float]]:
    line = np.array([[0.0], [1.0]])
    y = np.array([3.0, 7.0])
    yield line, y, np.array([0.0]), 1.0
    yield line, y, np.array([0.0]), 2.0
    yield np.c_[[0.0, 2, 2]], np.array([1.0, 4, -6]), np.array([1.0]), 2.0
    yield line[:1], y[:1], np.array([0.0]), 1.0
    yield line, y, np.array([0.0]), 0.3  # a small weight still counts
    rng = np.random.default_rng(0)
    for K in (0.7, 3.0):
        yield rng.normal(size=(8, 3)), rng.normal(size=8), rng.normal(size=3), K
    yield line, y, np.array([50.0]), 0.1
    yield line, y, np.array([-50.0]), 0.1
    # Far away, and yet two points are almost equally near.
    plane = np.array([[-5.0, 0.0], [0.0, 0.0], [0.0, 1.0]])
    yield plane, np.array([9.0, 3.0, 7.0]), np.array([300.0, 0.0]), 1.0
    # Here exp(−D²) is not yet 0, but it has lost almost all its digits.
    yield plane, np.array([9.0, 3.0, 7.0]), np.array([27.2, 0.0]), 1.0


@cache
def _best_width(n: int, noise: float) -> float | Array | None:
    x, y = make_curve("zigzag", n, noise=noise, random_state=0)
    return KernelRegressor().fit(x, y).width_


def _by_hand(
    power: int = 2, divide: Callable[[float, float], float] = np.divide
) -> dict[str, float]:
    """Average under the weights 2 ** −(D ** power), with and without point 0."""
    y = np.array([0, 5, 10])
    w = 0.5 ** (np.arange(3) ** power)
    return {
        "at 0": divide(w @ y, w.sum()),
        "left out": divide(w[1:] @ y[1:], w[1:].sum()),
        "huge width": divide(y.sum(), len(y)),
    }


def _at_zero(K: float, first: int = 0) -> float:
    x = np.arange(first, 3)
    return float(KernelRegressor(K).fit(x, 5 * x).predict([0])[0])


def _gradient(X: Array, y: Array, B: Array, *, mistake: str | None = None) -> Array:
    """Return ∂E / ∂B from all pairs at once, or what the named mistake gives."""
    V = X[None, :] - X[:, None]
    Z = V @ B.T
    exponents = (Z**2).sum(axis=2)
    if mistake != "keeps the point":
        np.fill_diagonal(exponents, np.inf)
    if mistake == "drops distance 0":
        exponents[exponents == 0] = np.inf
    if mistake != "underflows":
        exponents -= exponents.min(axis=1, keepdims=True)
    w = np.exp(-exponents)
    fractions = w / w.sum(axis=1, keepdims=True)
    predictions = fractions @ y
    pulls = y if mistake == "fixes the denominator" else y - predictions[:, None]
    factors = (predictions - y)[:, None] * fractions * pulls
    return -4 / len(X) * np.einsum("im,ima,imj->aj", factors, Z, V)


def _gradient_cases() -> Iterator[tuple[Array, Array, Array]]:
    y = np.array([0.0, 1.0, 4.0])
    yield np.c_[[0.0, 1, 3]], y, np.array([[0.5]])
    yield np.array([[0.0, 0], [1, 0], [1, 2]]), y, np.array([[1.0, -0.25]])
    yield np.c_[[0.0, 0, 1]], y, np.array([[1.0]])  # two points with the same input
    yield np.c_[[0.0, 1]], y[:2], np.array([[0.5]])  # no weight can change a prediction
    rng = np.random.default_rng(0)
    for n, d, r in [(4, 2, 2), (5, 3, 2)]:
        yield rng.normal(size=(n, d)), rng.normal(size=n), rng.normal(size=(r, d)) / 2
    yield (
        np.c_[[0.0, 0, 40]],
        y,
        np.array([[1.0]]),
    )  # the equal pair is far from the rest
    # The last point is far away, and the other two are almost equally near to it.
    yield np.array([[0.0, 0], [0, 1], [40, 0]]), y, np.eye(2)


EXERCISES: dict[str, Exercise] = {
    "5.1": Function(
        _average,
        _average_cases,
        slips={
            "Far from the data, your weights became 0. Subtract the "
            "smallest D² / K² from all of them before you take exp.": _literal_average,
            "Far from the data, your weights became infinite. The number to subtract "
            "is the smallest D² / K².": _shifted_by_largest,
            "Every weight rounded to 0. The hint says how to prevent this.": (
                lambda X, y, q, K: np.average(y, weights=_literal_weights(X, q, K))
            ),
            "A small number added to the denominator turns 0/0 into 0. See the hint.": (
                lambda X, y, q, K: _literal_average(X, y, q, K, pad=1e-12)
            ),
            "Far away your weights are all equal, and give the plain mean. Put no "
            "lower limit on them: see the hint.": _with_padded_weights,
            "Divide by the sum of the weights.": (
                lambda X, y, q, K: _literal_weights(X, q, K) @ y
            ),
            "You divided D² by 2K². Here there is no factor of 2.": (
                lambda X, y, q, K: _average(X, y, q, K * 2**0.5)
            ),
            "Divide D² by K², not by 2K². Then see the hint, for far queries.": (
                lambda X, y, q, K: _literal_average(X, y, q, K * 2**0.5)
            ),
            "You divided D² by K. Divide it by K².": (
                lambda X, y, q, K: _average(X, y, q, K**0.5)
            ),
            "Far away you use only the nearest point, but several points can count.": (
                _average_or_nearest
            ),
        },
        forbidden=BEYOND_NUMPY,
    ),
    "5.2": Values(
        lambda: {
            "start": _best_width(100, 0.1),
            "more points": _best_width(1000, 0.1),
            "more noise": _best_width(100, 0.4),
        },
        slips={
            "Go back to n=100 when you raise the noise.": (
                lambda: {"more noise": _best_width(1000, 0.4)}
            ),
            "Keep noise=0.1 when you add points.": (
                lambda: {"more points": _best_width(1000, 0.4)}
            ),
        },
        tolerance=0.00101,
    ),
    "5.3": Values(
        _by_hand,
        slips={
            "Divide by the sum of the weights.": (
                partial(_by_hand, divide=lambda total, weight: total)
            ),
            "Square the distance: the point at 2 has weight 1/16, not 1/4.": (
                partial(_by_hand, power=1)
            ),
            "The left-out point's weight must leave the denominator too.": (
                lambda: {"left out": _by_hand()["at 0"]}
            ),
            "The point at 0 counts in this part, with weight 1.": (
                lambda: {"at 0": _by_hand()["left out"]}
            ),
            "Nothing is left out here: all three points count.": (
                lambda: {"huge width": _at_zero(1e9, first=1)}
            ),
            "That is the limit of a tiny width. A huge one makes the weights equal.": (
                lambda: {"huge width": _at_zero(1e-9)}
            ),
        },
    ),
    "5.4": Function(
        _gradient,
        _gradient_cases,
        slips={
            "The sign is wrong. A larger exponent makes a weight smaller.": (
                lambda X, y, B: -_gradient(X, y, B)
            ),
            "A factor of 2 is missing. The error and the length are both squared.": (
                lambda X, y, B: _gradient(X, y, B) / 2
            ),
            "E is a mean over the points, so divide by n.": (
                lambda X, y, B: _gradient(X, y, B) * len(X)
            ),
            "Your result is transposed. It must have the same shape as B.": (
                lambda X, y, B: _gradient(X, y, B).T
            ),
            "Leave point i out: its weight must be 0 in its own prediction.": (
                partial(_gradient, mistake="keeps the point")
            ),
            "Another point at distance 0 has weight 1. Leave out only point i.": (
                partial(_gradient, mistake="drops distance 0")
            ),
            "The sum of the weights also depends on B. Use the quotient rule.": (
                partial(_gradient, mistake="fixes the denominator")
            ),
            "For a distant point, all weights rounded to 0. Subtract the smallest "
            "exponent among the other points before you take exp.": (
                partial(_gradient, mistake="underflows")
            ),
        },
        forbidden=BEYOND_NUMPY,
    ),
}
