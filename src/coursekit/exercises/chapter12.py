"""Exercises of chapter 12, Back-propagation."""

import math
from collections.abc import Iterator
from numbers import Real
from typing import Any

import numpy as np

from coursekit._types import Array
from coursekit.datasets import load_optdigits, make_xor
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Network, sigmoid, train

_OUTGOING = 2 * math.log(3)
_HIDDEN_DELTA = _OUTGOING * (3 / 64 - 9 / 64) / 4


def _unbiased(W0: Any, W1: Any) -> Network:
    biases = [np.zeros(np.shape(W)[1]) for W in (W0, W1)]
    return Network.from_weights([W0, W1], biases)


def _step_by_hand() -> dict[str, float]:
    found = _unbiased([[0]], [[_OUTGOING, -_OUTGOING]]).backward([[2]], [[1, 1]])
    return {
        "first output delta": found.deltas[1][0, 0],
        "second output delta": found.deltas[1][0, 1],
        "hidden delta": found.deltas[0].item(),
        "new weight": -found.weights[0].item(),
    }


def _gradients(X: Array, Y: Array, W0: Array, W1: Array) -> list[Array]:
    return _unbiased(W0, W1).backward(X, Y).weights


def _gradient_cases() -> Iterator[tuple[Array, ...]]:
    yield np.array([[2.0]]), np.array([[1.0]]), np.array([[1.0]]), np.array([[-0.5]])
    rng = np.random.default_rng(0)
    for n, d, m, c in (2, 1, 1, 1), (1, 2, 2, 2), (5, 3, 4, 2):
        X, W0, W1 = (rng.normal(size=s).round(1) for s in ((n, d), (d, m), (m, c)))
        yield X, rng.integers(2, size=(n, c)).astype(float), W0, W1


def _without_hidden_slope(X: Array, Y: Array, W0: Array, W1: Array) -> list[Array]:
    found = _unbiased(W0, W1).backward(X, Y)
    return [-X.T @ found.deltas[1] @ W1.T, found.weights[1]]


def _with_output_slope(X: Array, Y: Array, W0: Array, W1: Array) -> list[Array]:
    found, out = _unbiased(W0, W1).backward(X, Y), sigmoid(sigmoid(X @ W0) @ W1)
    return [-X.T @ (out * (1 - out) * found.deltas[1]) @ W1.T, found.weights[1]]


def _different_units() -> dict[str, int]:
    starts = {
        "equal start": _unbiased(np.full((2, 4), 0.5), np.full((4, 1), 0.5)),
        "random start": Network([2, 4, 1], random_state=0),
    }
    for network in starts.values():
        train(network, *make_xor(), epochs=2000, learning_rate=5)
    return {
        name: np.unique(network.weights[0].round(6), axis=1).shape[1]
        for name, network in starts.items()
    }


def _judge_scale(scale: Any) -> str | None:
    if not isinstance(scale, Real) or not float(scale) > 0:
        return "Pass one number above 0."
    digits, labels = load_optdigits("test")
    network = Network([64, *[30] * 10, 1], scale=float(scale), random_state=0)
    pixels = digits[:200] / 16
    hidden = np.hstack(network.forward(pixels).outputs[1:-1])
    if np.mean(abs(hidden - 0.5) > 0.45) > 0.9:  # the ratio is then an accident
        return "Nearly every unit is saturated, and passes back nothing. Go lower."
    deltas = network.backward(pixels, labels[:200] % 2).deltas
    first, last = (float(np.abs(deltas[layer]).mean()) for layer in (0, -2))
    sizes = f"{first:.2g} in the first hidden layer, {last:.2g} in the last"
    if first <= last / 3:
        return f"The deltas still fade: {sizes}."
    if first > 3 * last:
        return f"Now the deltas grow on their way back: {sizes}."
    return None


EXERCISES: dict[str, Exercise] = {
    "12.1": Values(
        _step_by_hand,
        slips={
            "A delta is −∂L/∂z: it has y − o, not o − y.": {
                "first output delta": -3 / 64,
                "second output delta": -9 / 64,
            },
            "Under the squared loss, multiply the error by the slope o (1 − o).": {
                "first output delta": 1 / 4,
                "second output delta": 3 / 4,
            },
            "Add the route through the second output.": {
                "hidden delta": _OUTGOING * 3 / 64 / 4
            },
            "Add the route through the first output.": {
                "hidden delta": -_OUTGOING * 9 / 64 / 4
            },
            "The weight to the second output is negative.": {
                "hidden delta": _OUTGOING * 12 / 64 / 4
            },
            "Multiply the sum by the hidden unit's slope.": {
                "hidden delta": 4 * _HIDDEN_DELTA
            },
            "Use the hidden unit's own slope, not the output's.": {
                "hidden delta": 3 / 4 * _HIDDEN_DELTA
            },
            "The change is η δ times the weight's input, which is 2.": {
                "new weight": _HIDDEN_DELTA
            },
            "Add η δ x: the delta already points downhill.": {
                "new weight": -2 * _HIDDEN_DELTA
            },
        },
        tolerance=0.0005,
    ),
    "12.2": Function(
        _gradients,
        _gradient_cases,
        slips={
            "These point downhill. The gradient is −δ o, with a minus sign.": (
                lambda *case: [-gradient for gradient in _gradients(*case)]
            ),
            "You averaged over the examples, but L is their sum.": (
                lambda X, *rest: [each / len(X) for each in _gradients(X, *rest)]
            ),
            "The ½ in L cancels the 2 from the square.": (
                lambda *case: [2 * gradient for gradient in _gradients(*case)]
            ),
            "Return the gradient for W0 first.": lambda *case: _gradients(*case)[::-1],
            "The hidden deltas lack the slope o (1 − o).": _without_hidden_slope,
            "The hidden deltas need the hidden units' slope, not the outputs'.": (
                _with_output_slope
            ),
        },
    ),
    "12.3": Values(
        _different_units,
        slips={
            "Compare the columns of weights[0]. Can equal units get unequal deltas?": {
                "equal start": 4
            },
            "A hidden unit is a column of weights[0], not a row.": {"random start": 2},
        },
    ),
    "12.4": Goal(
        _judge_scale,
        slips={
            "still fade": 1,
            "grow on their way back": 8,
            "Go lower": 100,
            "above 0": 0,
        },
    ),
}
