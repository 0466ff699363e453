"""Exercises of chapter 11, Hidden layers."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.types import Array, Indices
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Network, NetworkRegressor, sigmoid

_FENCE_SHAPES = {
    "hidden weights": (2, 3),
    "hidden biases": (3,),
    "output weights": (3,),
    "output bias": (),
}


def _output(
    weights: list[Array],
    biases: list[Array],
    X: Array,
    response: str = "sigmoid",
    output: str = "sigmoid",
) -> Array:
    if len(weights) == 1:  # the kit takes a response only for hidden layers
        response = "sigmoid"
    network = Network.from_weights(weights, biases, response=response, output=output)
    return network.predict(X)


def _bias_outside(weights: list[Array], biases: list[Array], X: Array) -> Array:
    for W, b in zip(weights, biases):
        X = sigmoid(X @ W) + b
    return X


def _overflowing(weights: list[Array], biases: list[Array], X: Array) -> Array:
    for W, b in zip(weights, biases):
        powers = np.exp(X @ W + b)
        X = powers / (1 + powers)
    return X


def _output_cases() -> Iterator[tuple[list[Array], list[Array], Array]]:
    yield [np.array([[2.0]])], [np.array([-1.0])], np.array([[1.0]])
    rng = np.random.default_rng(0)
    for n, sizes in [(3, [2, 2, 1]), (2, [3, 4, 2, 2]), (4, [1, 2, 2, 2, 1, 3])]:
        weights = [rng.normal(0, 2, shape).round(1) for shape in pairwise(sizes)]
        biases = [rng.normal(size=units).round(1) for units in sizes[1:]]
        X = rng.normal(0, 2, (n, sizes[0])).round(1)
        yield weights, biases, X
    yield [np.array([[2.0]])], [np.array([-1.0])], np.array([[0], [1]])  # integers
    yield [np.array([[2.0]])], [np.array([0.0])], np.array([[-500.0], [500]])


def _by_hand(
    W0: ArrayLike = ((1, 1), (2, -3)),
    b0: ArrayLike = (-1, 1),
    b1: float = 1,
    g: str = "relu",
) -> dict[str, ArrayLike]:
    weights: list[ArrayLike] = [W0, [[2], [-1]]]
    biases: list[ArrayLike] = [b0, [b1]]
    network = Network.from_weights(weights, biases, response=g, output="linear")
    _, hidden, output = network.forward([[1, 2]]).outputs
    # Without the ReLU the network is b + w1 x1 + w2 x2, which three points reveal.
    linear = Network.from_weights(weights, biases, response="linear", output="linear")
    b, at_x1, at_x2 = linear.predict([[0, 0], [1, 0], [0, 1]])[:, 0]
    return {
        "hidden": hidden[0],
        "output": output.item(),
        "collapsed": [b, at_x1 - b, at_x2 - b],
    }


def _count(biased: tuple[int, ...] = (3, 8)) -> dict[str, int]:
    """Count the weights, with a bias for each unit of the layers in `biased`."""
    return {"weights in 8-3-8": 8 * 3 + 3 * 8 + sum(biased)}


def _judge_fence(fence: object) -> str | None:
    if not isinstance(fence, dict) or fence.keys() != _FENCE_SHAPES.keys():
        return f"Pass a dictionary with the keys {list(_FENCE_SHAPES)}."
    for name, shape in _FENCE_SHAPES.items():
        part = np.array(fence[name], dtype=object)  # its rows may differ in length
        if part.squeeze().shape != shape:
            return f"'{name}' has shape {part.shape}, but needs {shape}."
        numbers = [np.asarray(entry).tolist() for entry in part.flat]
        if not all(isinstance(x, Real) and math.isfinite(x) for x in numbers):
            return f"'{name}' must hold only finite numbers."
    W0, b0, W1, b1 = (np.ravel(fence[name]).astype(float) for name in _FENCE_SHAPES)
    network = Network.from_weights(
        [W0.reshape(2, 3), W1.reshape(3, 1)], [b0, b1], response="step", output="step"
    )
    for spacing in (1, 0.05):  # plain points first; no point lies on an edge's line
        ticks = spacing * (np.arange(-3 / spacing, 4 / spacing) + 0.25)
        points = np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2)
        from_origin = np.hypot(points[:, 0], points[:, 1])
        points = points[np.argsort(from_origin, kind="stable")]
        inside = (points > 0).all(axis=1) & (points @ [1, 2] < 2)
        _, hidden, output = network.forward(points).outputs
        wrong = output[:, 0] != inside
        if wrong.any():
            i = wrong.argmax()
            x1, x2 = points[i]
            place = "inside" if inside[i] else "outside"
            return (
                f"({x1:g}, {x2:g}) is {place}, but your hidden outputs are "
                f"{hidden[i].astype(int).tolist()} and the output is {output[i, 0]:g}."
            )
    return None


def _judge_small(model: object) -> str | None:
    if not isinstance(model, NetworkRegressor):
        return "Pass the NetworkRegressor itself."
    if not hasattr(model, "network_"):
        return "Fit the model first."
    hidden = tuple(W.shape[1] for W in model.network_.weights[:-1])
    if len(hidden) != 1 or hidden[0] > 8:
        return f"Use one hidden layer of at most 8 units, not {hidden}."
    if model.network_.sizes[0] != 1:
        return "Fit the model to one feature, x."
    x = np.linspace(0, 1, 2001)
    gaps = np.abs(model.predict(x) - x * np.sin(3 * np.pi * x))
    if gaps.max() <= 0.05:
        return None
    if model.weight_decay_:
        advice = "Weight decay keeps the curve too flat: pass weight_decay=0."
    else:
        advice = "Try more epochs, or another random_state."
    worst = gaps.argmax()
    return f"The largest error is {gaps[worst]:.3f}, at x = {x[worst]:.2f}. {advice}"


def _through_points(
    weights: Callable[[Array], Array] = lambda s: np.diff(s, prepend=0, append=0),
    run: Callable[[Array], Array | float] = np.diff,
    sign: int = -1,
    order: Callable[[Array], Indices] = np.argsort,
) -> Callable[[Array, Array], tuple[Array, Array, float]]:
    """Return the construction. `weights` turns the n − 1 slopes into output weights."""

    def through_points(x: Array, y: Array) -> tuple[Array, Array, float]:
        rows = order(x)
        x, y = x[rows], y[rows]
        slopes = np.diff(y) / run(x)
        return sign * x, weights(slopes), y[0]

    return through_points


def _with_output_bias(c: float, x: Array, y: Array) -> tuple[Array, Array, float]:
    biases, weights, _ = _through_points()(x, y)
    return biases, weights, c


def _with_integer_weights(x: Array, y: Array) -> tuple[Array, Array, float]:
    biases, weights, c = _through_points()(x, y)
    return biases, weights.astype(x.dtype), c


def _without_last_unit(x: Array, y: Array) -> tuple[Array, Array, float]:
    biases, weights, c = _through_points()(x, y)
    return biases[:-1], weights[:-1], c


def _point_cases() -> Iterator[tuple[Array, Array]]:
    yield np.array([1.0, 3]), np.array([2.0, 8])
    yield np.array([-1.0, 1, 1.5]), np.array([4.0, 1, 2])
    yield np.array([2.0, -2, 0]), np.array([1.0, 5, -3])
    yield np.array([0.5, 4, -1, 3, 1]), np.array([2.0, 0, 1, 7, -1])
    yield np.array([0, 2]), np.array([1, 2])  # integers
    yield np.array([0.0, 1, 2, 3]), np.array([1.0, 1, 2, 3])  # two units do not bend
    yield np.array([0.0, 0.0001]), np.array([0.0, 1])


EXERCISES: dict[str, Exercise] = {
    "11.1": Function(
        _output,
        _output_cases,
        slips={
            "You left out the biases.": (
                lambda weights, biases, X: _output(weights, [0 * b for b in biases], X)
            ),
            "The hidden layers need the sigmoid too, or they collapse into one.": (
                partial(_output, response="linear")
            ),
            "The last layer needs the sigmoid too.": partial(_output, output="linear"),
            "Each layer's sums must go through the sigmoid.": (
                partial(_output, response="linear", output="linear")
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
            "Add the bias to the sum, before the sigmoid.": _bias_outside,
            "Here exp overflows, because a sum is large. Use `sigmoid`.": _overflowing,
            "You subtracted the biases. Add them.": (
                lambda weights, biases, X: _output(weights, [-b for b in biases], X)
            ),
            "You stopped after two layers. The network may have any depth.": (
                lambda weights, biases, X: _output(weights[:2], biases[:2], X)
            ),
        },
    ),
    "11.2": Values(
        lambda: _by_hand() | _count(),
        slips={
            "The ReLU turns a negative sum into 0.": partial(_by_hand, g="linear"),
            "The hidden biases, times their units' output weights, add to the bias.": (
                lambda: {"collapsed": _by_hand(b0=(0, 0))["collapsed"]}
            ),
            "Each hidden unit's sum includes its bias.": partial(_by_hand, b0=(0, 0)),
            "You left out the output's own bias.": partial(_by_hand, b1=0),
            "The bias comes first: b, w1, w2.": (
                lambda: {"collapsed": np.roll(_by_hand()["collapsed"], -1)}
            ),
            "The minus sign before o4 applies to all three of its terms.": lambda: {
                "collapsed": _by_hand(W0=((1, 1), (2, 3)), b0=(-1, -1))["collapsed"]
            },
            "Each hidden and output unit also has a bias.": partial(_count, ()),
            "The output units have biases too.": partial(_count, (3,)),
            "The inputs have no biases.": partial(_count, (8, 3, 8)),
            "Each unit has its own bias, not each layer.": partial(_count, (1, 1)),
        },
    ),
    "11.3": Goal(_judge_fence),
    "11.4": Goal(_judge_small),
    "11.5": Function(
        _through_points(),
        _point_cases,
        slips={
            "Check the sign of b. At which t does max(0, t + b) bend?": (
                _through_points(sign=1)
            ),
            "Earlier units stay active, so their slopes add to each new unit's.": (
                _through_points(lambda s: np.append(s, 0))
            ),
            "To the right of the last point, your network is not constant.": (
                _through_points(lambda s: np.append(np.diff(s, prepend=0), 0))
            ),
            "The points are not always 1 apart. A slope depends on x too.": (
                _through_points(run=lambda x: 1)
            ),
            "The points may come in any order. Sort them first.": (
                _through_points(order=lambda x: np.arange(len(x)))
            ),
            "You sorted x but not y. Each y must stay with its x.": (
                lambda x, y: _through_points()(np.sort(x), y)
            ),
            "Check c. What must the output be where every hidden output is 0?": (
                partial(_with_output_bias, 0)
            ),
            "Take c from the leftmost point, which need not be given first.": (
                lambda x, y: _with_output_bias(y[0], x, y)
            ),
            "You sorted y by its own values. Each y must stay with its x.": (
                lambda x, y: _through_points()(np.sort(x), np.sort(y))
            ),
            "The last point needs a unit too, which makes the graph horizontal.": (
                _without_last_unit
            ),
            "Here x and y hold integers, so an array made like them drops decimals.": (
                _with_integer_weights
            ),
        },
    ),
}
