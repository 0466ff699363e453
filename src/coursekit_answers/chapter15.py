"""Exercises of chapter 15, What hidden units learn."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise, product

import numpy as np

from coursekit._base.types import Array
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Network, sigmoid
from coursekit.networks.activations import sigmoid_derivative
from coursekit_answers._differences import HUGE, USE_A_FORMULA, slopes

Layers = tuple[Array, Array, Array, Array]

_DECODER = np.array([10, -10, 10])
_CORNERS = np.array(list(product((0, 1), repeat=3)))
_CORNER_SUMS = np.sort(_CORNERS @ _DECODER)
_THRESHOLD = _CORNER_SUMS[-2:].mean()


def _flip(W0: Array, b0: Array, W1: Array, b1: Array, j: int) -> Layers:
    sign = np.where(np.arange(len(b0)) == j, -1, 1)
    return W0 * sign, b0 * sign, W1 * sign[:, None], b1 + W1[j]


def _flip_cases() -> Iterator[tuple[Array, Array, Array, Array, int]]:
    yield np.array([[2.0]]), np.array([1.0]), np.array([[3.0]]), np.array([5.0]), 0
    # The two hidden units are copies of each other.
    yield np.ones((1, 2)), np.ones(2), np.ones((2, 1)), np.zeros(1), 0
    rng = np.random.default_rng(0)
    for d, m, c, j in [(2, 2, 2, 1), (3, 2, 1, 0), (2, 4, 3, 2), (4, 5, 2, 4)]:
        W0 = rng.normal(size=(d, m)).round(1)
        b0 = rng.normal(size=m).round(1)
        W1 = rng.normal(size=(m, c)).round(1)
        b1 = rng.normal(size=c).round(1)
        yield W0, b0, W1, b1, j


def _keeping(part: int) -> Callable[..., list[Array]]:
    """Return a `flip` that forgets to change one of the four arrays."""

    def flip(W0: Array, b0: Array, W1: Array, b1: Array, j: int) -> list[Array]:
        before = [W0, b0, W1, b1]
        after = list(_flip(W0, b0, W1, b1, j))
        after[part] = before[part]
        return after

    return flip


def _negating_first(W0: Array, b0: Array, W1: Array, b1: Array, j: int) -> Layers:
    W0, b0, W1, _ = _flip(W0, b0, W1, b1, j)
    return W0, b0, W1, b1 + W1[j]


def _row_of_first(W0: Array, b0: Array, W1: Array, b1: Array, j: int) -> Layers:
    _, b0, W1, b1 = _flip(W0, b0, W1, b1, j)
    W0 = W0.copy()
    W0[j] *= -1
    return W0, b0, W1, b1


def _column_of_second(W0: Array, b0: Array, W1: Array, b1: Array, j: int) -> Layers:
    W0, b0, _, _ = _flip(W0, b0, W1, b1, j)
    b1 = b1 + W1[:, j]
    W1 = W1.copy()
    W1[:, j] *= -1
    return W0, b0, W1, b1


def _judge_narrowest(network: object) -> str | None:
    if not isinstance(network, Network):
        return "Pass the Network itself. `train` changes it, and returns its history."
    sizes = (len(network.weights[0]), *(W.shape[1] for W in network.weights))
    if len(sizes) != 3 or sizes[0] != 8 or sizes[2] != 8:
        return f"Its sizes are {sizes}. Use 8 inputs, one hidden layer, 8 outputs."
    if network.responses[-1] != "sigmoid":
        return f"Its outputs are {network.responses[-1]}. Use sigmoid outputs."
    patterns = np.eye(8)
    width = sizes[1]
    copied = (network.predict(patterns).round() == patterns).all(axis=1).sum()
    if copied < 8:
        advice = (
            "Print its codes. Which of them can a threshold separate from the rest?"
            if width == 1
            else "Train for longer, with momentum, or from another seed."
        )
        return f"It copies {copied} of the 8 patterns. {advice}"
    if width > 2:
        return f"{width} hidden units work, but fewer can do it."
    return None


def _decode(bias: float) -> dict[str, float]:
    z = _DECODER @ [0.80, 0.01, 0.98] + bias
    return {"bias": bias, "z": z, "output": sigmoid(z)}


def _decode_by_hand() -> dict[str, float]:
    return _decode(-_THRESHOLD) | {"weights": Network([8, 3, 8], scale=0).n_weights}


def _best_picture(
    weights: list[Array],
    biases: list[Array],
    k: int,
    penalty: float,
    eta: float,
    steps: int,
    *,
    slope: Callable[[Array], Array] = lambda h: h * (1 - h),
    last: Callable[[Array], Array] = np.ones_like,
    limits: tuple[float, float] = (0, 1),
    follows: bool = True,
) -> Array:
    x = np.zeros(len(weights[0]))
    for _ in range(steps):
        h = x if follows else np.zeros_like(x)
        # Entry (i, j) of `routes` is the derivative of h_j with respect to pixel i.
        routes = np.eye(len(x))
        for W, b in zip(weights[:-1], biases):
            h = sigmoid(h @ W + b)
            routes = routes @ W * slope(h)
        routes = routes @ weights[-1] * last(h @ weights[-1] + biases[-1])
        x = (x + eta * (routes[:, k] - penalty * x)).clip(*limits)
    return x


def _by_differences(
    weights: list[Array],
    biases: list[Array],
    k: int,
    penalty: float,
    eta: float,
    steps: int,
) -> Array:
    def score(x: Array) -> float:
        h = x
        for W, b in zip(weights[:-1], biases):
            h = sigmoid(h @ W + b)
        return float(h @ weights[-1][:, k] - penalty * x @ x / 2)

    x = np.zeros(len(weights[0]))
    for _ in range(steps):
        x = (x + eta * slopes(score, x)).clip(0, 1)
    return x


def _picture_cases() -> Iterator[
    tuple[list[Array], list[Array], int, float, float, int]
]:
    W, b = np.array([[0.5], [-1.0], [3.0]]), np.array([1.0])
    yield [W], [b], 0, 0.0, 0.5, 1
    yield [W], [b], 0, 0.0, 0.5, 2
    yield [W], [b], 0, 0.4, 0.5, 2
    yield [W], [b], 0, 0.4, 0.5, 0
    rng = np.random.default_rng(0)
    for sizes, k, steps in [((4, 2, 2), 1, 1), ((4, 3, 2), 0, 3), ((5, 3, 3, 4), 2, 2)]:
        weights = [rng.normal(size=shape).round(1) for shape in pairwise(sizes)]
        biases = [rng.normal(size=size).round(1) for size in sizes[1:]]
        yield weights, biases, k, 0.3, 0.6, steps
    steep = [np.array([[HUGE]]), np.array([[1 / HUGE]])]
    yield steep, [np.zeros(1), np.zeros(1)], 0, 0.0, 1.0, 1


def _scaled(penalty_by: float = 1, eta_by: float = 1) -> Callable[..., Array]:
    """Return a `best_picture` whose λ or η is multiplied by a wrong factor."""
    return lambda weights, biases, k, penalty, eta, steps: _best_picture(
        weights, biases, k, penalty_by * penalty, eta_by * eta, steps
    )


EXERCISES: dict[str, Exercise] = {
    "15.1": Function(
        _flip,
        _flip_cases,
        slips={
            "The unit's bias is part of its sum z, so negate it too.": _keeping(1),
            "The outputs now receive 1 − h, so negate row j of W1.": _keeping(2),
            "The unit now gives 1 − h. Add to b1 what the 1 contributes.": _keeping(3),
            "Add the old outgoing weights to b1, before you negate them.": (
                _negating_first
            ),
            "The weights into unit j are a column of W0, not a row.": _row_of_first,
            "The weights out of unit j are a row of W1, not a column.": (
                _column_of_second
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
                "output": np.round(_decode(-_THRESHOLD)["output"])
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
    "15.4": Function(
        _best_picture,
        _picture_cases,
        slips={
            "We want the score to rise, so add the gradient.": _scaled(eta_by=-1),
            "You left out the derivative of the penalty.": _scaled(penalty_by=0),
            "The penalty lowers the score. Subtract its derivative.": _scaled(-1),
            "The ½ in the penalty cancels the 2 from the square.": _scaled(2),
            "The derivative of λx²/2 is λx, with no ½ left.": _scaled(0.5),
            "Each hidden layer adds a factor: the derivative of its sigmoid.": (
                partial(_best_picture, slope=np.ones_like)
            ),
            "The sigmoid's derivative is h(1 − h), where h is already its output.": (
                partial(_best_picture, slope=sigmoid_derivative)
            ),
            "The score uses the sum z of output k, before any sigmoid.": (
                partial(_best_picture, last=sigmoid_derivative)
            ),
            "Limit the pixels to the range from 0 to 1 after every step.": (
                partial(_best_picture, limits=(-np.inf, np.inf))
            ),
            "The picture changes, so repeat the forward pass at every step.": (
                partial(_best_picture, follows=False)
            ),
            "Multiply the whole gradient by eta, the penalty's part too.": (
                lambda weights, biases, k, penalty, eta, steps: _best_picture(
                    weights, biases, k, penalty / eta, eta, steps
                )
            ),
            "The forward pass must add each layer's biases.": (
                lambda weights, biases, *rest: _best_picture(
                    weights, [0 * b for b in biases], *rest
                )
            ),
            USE_A_FORMULA: _by_differences,
        },
        forbidden=("backward",),
    ),
}
