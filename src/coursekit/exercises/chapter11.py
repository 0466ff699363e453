"""Exercises of chapter 11, Hidden layers."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from coursekit._types import Array
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Network, NetworkRegressor

_FENCE: dict[str, Any] = {
    "hidden weights": [[1, 0, -1], [0, 1, -2]],
    "hidden biases": [0, 0, 2],
    "output weights": [1, 1, 1],
    "output bias": -2.5,
}


def _output(weights: list[Array], biases: list[Array], X: Array) -> Array:
    return Network.from_weights(weights, biases).predict(X)


def _output_cases() -> Iterator[tuple[Any, ...]]:
    yield [np.array([[2.0]])], [np.array([-1.0])], np.array([[1.0]])
    rng = np.random.default_rng(0)
    for sizes in ([2, 2, 1], [3, 4, 2, 2]):
        network = Network(sizes, random_state=rng)
        X = rng.integers(-2, 3, size=(3, sizes[0])).astype(float)
        yield network.weights, network.biases, X


def _by_hand() -> dict[str, Any]:
    layers: list[Any] = [[[[1, 1], [2, -3]], [[2], [-1]]], [[-1, 1], [1]]]
    relu, linear = (
        Network.from_weights(*layers, response=response, output="linear")
        for response in ("relu", "linear")
    )
    _, hidden, output = relu.forward([[1, 2]]).outputs
    b, *moved = linear.predict([[0, 0], [1, 0], [0, 1]])[:, 0]
    return {
        "hidden": hidden[0],
        "output": output.item(),
        "collapsed": [b, *(moved - b)],
        "weights in 8-3-8": Network([8, 3, 8]).n_weights,
    }


def _judge_fence(fence: Any) -> str | None:
    if not isinstance(fence, dict) or fence.keys() != _FENCE.keys():
        return f"Pass a dictionary with the keys {list(_FENCE)}."
    for name, model in _FENCE.items():
        if ... in np.ravel(fence[name]).tolist():
            return f"Fill in all of the {name}."
        if np.squeeze(fence[name]).shape != np.shape(model):
            return (
                f"'{name}' has shape {np.shape(fence[name])}, "
                f"but needs {np.shape(model)}."
            )
    W0, b0, W1, b1 = (np.ravel(fence[name]) for name in _FENCE)
    network = Network.from_weights(
        [W0.reshape(2, 3), W1.reshape(3, 1)], [b0, b1], response="step", output="step"
    )
    for spacing in (1, 0.05):  # plain points first; no point lies on an edge's line
        ticks = spacing * (np.arange(-3 / spacing, 4 / spacing) + 0.25)
        points = np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2)
        points = points[np.argsort(np.hypot(*points.T), kind="stable")]
        inside = (points > 0).all(axis=1) & (points @ [1, 2] < 2)
        _, hidden, output = network.forward(points).outputs
        for i in np.flatnonzero(output[:, 0] != inside):
            return (
                f"({points[i, 0]:g}, {points[i, 1]:g}) is "
                f"{'inside' if inside[i] else 'outside'}, but your hidden units say "
                f"{hidden[i].astype(int).tolist()} and the output is {output[i, 0]:g}."
            )
    return None


def _judge_small(model: Any) -> str | None:
    if not isinstance(model, NetworkRegressor):
        return "Pass the NetworkRegressor itself."
    if not hasattr(model, "network_"):
        return "Fit the model first."
    hidden = model.network_.sizes[1:-1]
    if len(hidden) != 1 or hidden[0] > 8:
        return f"Use one hidden layer of at most 8 units, not {hidden}."
    x = np.linspace(0, 1, 2001)
    gaps = np.abs(model.predict(x) - x * np.sin(3 * np.pi * x))
    if gaps.max() <= 0.05:
        return None
    advice = (
        "Weight decay keeps the curve too flat: pass weight_decay=0."
        if model.weight_decay_
        else "Try more epochs, or another random_state."
    )
    return (
        f"The widest gap is {gaps.max():.3f}, at x = {x[gaps.argmax()]:.2f}. {advice}"
    )


def _untrained(**options: Any) -> NetworkRegressor:
    return NetworkRegressor(epochs=0, random_state=0, **options).fit([0, 1], [0, 1])


EXERCISES: dict[str, Exercise] = {
    "11.1": Function(
        _output,
        _output_cases,
        slips={
            "You left out the biases.": (
                lambda weights, biases, X: _output(weights, [0 * b for b in biases], X)
            ),
            "The hidden layers need the sigmoid too, or they collapse into one.": (
                lambda weights, biases, X: Network.from_weights(
                    weights, biases, response="linear"
                ).predict(X)
            ),
            "The last layer needs the sigmoid too.": (
                lambda weights, biases, X: Network.from_weights(
                    weights, biases, output="linear"
                ).predict(X)
            ),
            "Each layer's sums must go through the sigmoid.": (
                lambda weights, biases, X: Network.from_weights(
                    weights, biases, response="linear", output="linear"
                ).predict(X)
            ),
            "Give each example a row, not a column.": (
                lambda weights, biases, X: _output(weights, biases, X).T
            ),
            "Keep both axes, even for one example or one output.": (
                lambda weights, biases, X: _output(weights, biases, X).squeeze()
            ),
            "This is the first layer's output. Is the `return` inside the loop?": (
                lambda weights, biases, X: _output(weights[:1], biases[:1], X)
            ),
        },
    ),
    "11.2": Values(
        _by_hand,
        slips={
            "The ReLU turns a negative sum into 0.": {"hidden": [4, -4], "output": 13},
            "The hidden biases reach the output too, times their units' weights.": {
                "collapsed": [1, 1, 7]
            },
            "The bias comes first: b, w1, w2.": {"collapsed": [1, 7, -2]},
            "The minus sign before o4 applies to all three of its terms.": {
                "collapsed": [0, 1, 1]
            },
            "Each hidden and output unit also has a bias.": {"weights in 8-3-8": 48},
            "The inputs have no biases.": {"weights in 8-3-8": 67},
        },
    ),
    "11.3": Goal(
        _judge_fence,
        slips={
            "is outside": _FENCE | {"output bias": -2},
            "is inside": _FENCE | {"hidden biases": [0, 0, 1]},
            "but needs (2, 3)": _FENCE | {"hidden weights": [[1, 0], [0, 1], [-1, -2]]},
            "Fill in all": _FENCE | {"output weights": [1, ..., ...]},
            "Pass a dictionary": [1, 2],
        },
    ),
    "11.4": Goal(
        _judge_small,
        slips={
            "pass weight_decay=0": _untrained(hidden=8),
            "Try more epochs": _untrained(hidden=8, weight_decay=0),
            "at most 8 units": _untrained(hidden=64),
            "Fit the model first": NetworkRegressor(hidden=8),
            "Pass the NetworkRegressor": 0.03,
        },
    ),
}
