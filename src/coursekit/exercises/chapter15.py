"""Exercises of chapter 15, What hidden units learn."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from coursekit._types import Array
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Network, sigmoid

Layers = tuple[Array, Array, Array, Array]

_DECODER = np.array([10, -10, 10])
_CORNER_SUMS = np.sort(np.array(list(np.ndindex(2, 2, 2))) @ _DECODER)
_THRESHOLD = _CORNER_SUMS[-2:].mean()


def _flip(W0: Array, b0: Array, W1: Array, b1: Array, j: int) -> Layers:
    sign = np.where(np.arange(len(b0)) == j, -1, 1)
    return W0 * sign, b0 * sign, W1 * sign[:, None], b1 + W1[j]


def _flip_cases() -> Iterator[tuple[Any, ...]]:
    yield np.array([[2.0]]), np.array([1.0]), np.array([[3.0]]), np.array([5.0]), 0
    rng = np.random.default_rng(0)
    for d, m, c, j in [(2, 2, 2, 1), (3, 2, 1, 0), (2, 4, 3, 2), (4, 5, 2, 4)]:
        shapes = (d, m), m, (m, c), c
        yield *(rng.normal(size=shape).round(1) for shape in shapes), j


def _keeping(part: int) -> Any:
    """Return a `flip` that forgets to change one of the four arrays."""
    return lambda *case: [
        case[part] if i == part else array for i, array in enumerate(_flip(*case))
    ]


def _judge_narrowest(network: Any) -> str | None:
    if not isinstance(network, Network):
        return "Pass the Network itself. `train` changes it, and returns its history."
    if len(network.sizes) != 3 or network.sizes[::2] != (8, 8):
        return (
            f"Its sizes are {network.sizes}. Use 8 inputs, one hidden layer, 8 outputs."
        )
    if network.responses[-1] != "sigmoid":
        return f"Its outputs are {network.responses[-1]}. Use sigmoid outputs."
    patterns, width = np.eye(8), network.sizes[1]
    copied = (network.predict(patterns).round() == patterns).all(axis=1).sum()
    if copied < 8:
        advice = (
            "Print its codes. Which of them can a threshold set apart?"
            if width == 1
            else "Train for longer, with momentum, or from another seed."
        )
        return f"It copies {copied} of the 8 patterns. {advice}"
    return f"{width} hidden units work, but fewer can do it." if width > 2 else None


def _decode(bias: float) -> dict[str, Any]:
    z = _DECODER @ [0.80, 0.01, 0.98] + bias
    return {"bias": bias, "z": z, "output": sigmoid(z)}


def _decode_by_hand() -> dict[str, Any]:
    return _decode(-_THRESHOLD) | {"weights": Network([8, 3, 8], scale=0).n_weights}


EXERCISES: dict[str, Exercise] = {
    "15.1": Function(
        _flip,
        _flip_cases,
        slips={
            "The unit's bias is part of its sum z, so negate it too.": _keeping(1),
            "The outputs now receive 1 − h, so negate row j of W1.": _keeping(2),
            "The unit now gives 1 − h. Add to b1 what the 1 contributes.": _keeping(3),
            "Add the old outgoing weights to b1, before you negate them.": (
                lambda W0, b0, W1, b1, j: (*_flip(W0, b0, W1, b1, j)[:3], b1 - W1[j])
            ),
            "Change unit j alone. The other hidden units must stay as they are.": (
                lambda W0, b0, W1, b1, j: (-W0, -b0, -W1, b1 + W1.sum(axis=0))
            ),
        },
    ),
    "15.2": Goal(_judge_narrowest),
    "15.3": Values(
        _decode_by_hand,
        slips={
            "Give the sigmoid's own value, without rounding it to 0 or 1.": lambda: {
                "output": _decode(-_THRESHOLD)["output"].round()
            },
            "The sum z includes the bias.": lambda: {
                part: _decode(0)[part] for part in ("z", "output")
            },
            "The bias is added to the sum, so it is minus the threshold.": partial(
                _decode, _THRESHOLD
            ),
            "That threshold passes through the corner 101. Put it halfway.": partial(
                _decode, -_CORNER_SUMS[-1]
            ),
            "That threshold passes through the next corners. Put it halfway.": partial(
                _decode, -_CORNER_SUMS[-2]
            ),
            "The sigmoid is 1 / (1 + exp(−z)). Check the sign of z.": lambda: {
                "output": sigmoid(-_decode(-_THRESHOLD)["z"])
            },
            "Each hidden unit and each output unit has a bias too.": lambda: {
                "weights": 8 * 3 + 3 * 8
            },
        },
        fractions=("output",),
    ),
}
