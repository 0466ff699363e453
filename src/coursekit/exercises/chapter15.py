"""Exercises of chapter 15, What hidden units learn."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from coursekit._types import Array
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Network, sigmoid

Layers = tuple[Array, Array, Array, Array]


def _flip(W0: Array, b0: Array, W1: Array, b1: Array, j: int) -> Layers:
    sign = np.where(np.arange(len(b0)) == j, -1, 1)
    return W0 * sign, b0 * sign, W1 * sign[:, None], b1 + W1[j]


def _flip_cases() -> Iterator[tuple[Any, ...]]:
    yield np.array([[2.0]]), np.array([1.0]), np.array([[3.0]]), np.array([5.0]), 0
    rng = np.random.default_rng(0)
    for j in range(3):
        shapes = (4, 3), 3, (3, 2), 2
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
            "On a line, a threshold can cut off only the two outer codes."
            if width == 1
            else "Train for longer, with momentum, or from another seed."
        )
        return f"It copies {copied} of the 8 patterns. {advice}"
    return f"{width} hidden units work, but fewer can do it." if width > 2 else None


def _binary_copier() -> Network:
    signs = 2.0 * (np.arange(8)[:, None] >> np.arange(3) & 1) - 1
    biases = [np.zeros(3), 5 - 10 * (signs > 0).sum(axis=1)]
    return Network.from_weights([10 * signs, 10 * signs.T], biases)


def _decode_by_hand() -> dict[str, Any]:
    weights = np.array([10, -10, 10])
    bias = -np.sort(np.array(list(np.ndindex(2, 2, 2))) @ weights)[-2:].mean()
    z = weights @ [0.80, 0.01, 0.98] + bias
    count = Network([8, 3, 8], scale=0).n_weights
    return {"bias": bias, "z": z, "output": sigmoid(z), "weights": count}


EXERCISES: dict[str, Exercise] = {
    "15.1": Function(
        _flip,
        _flip_cases,
        slips={
            "The unit's bias is part of its sum z, so negate it too.": _keeping(1),
            "The outputs now receive 1 − h, so negate row j of W1.": _keeping(2),
            "The outputs now receive 1 − h. Make up for the 1 in b1.": _keeping(3),
            "Add the old outgoing weights to b1, before you negate them.": (
                lambda W0, b0, W1, b1, j: (*_flip(W0, b0, W1, b1, j)[:3], b1 - W1[j])
            ),
        },
    ),
    "15.2": Goal(
        _judge_narrowest,
        slips={
            "fewer can do it": _binary_copier(),
            "only the two outer codes": Network([8, 1, 8], scale=0),
            "Train for longer": Network([8, 2, 8], scale=0),
            "one hidden layer": Network([8, 8], scale=0),
            "Use sigmoid outputs": Network([8, 2, 8], output="linear", scale=0),
            "Pass the Network itself": 2,
        },
    ),
    "15.3": Values(
        _decode_by_hand,
        slips={
            "The bias is added to the sum, so it is minus the threshold.": {"bias": 15},
            "The sum z includes the bias.": {"z": 17.7},
            "Each hidden unit and each output unit has a bias too.": {"weights": 48},
        },
    ),
}
