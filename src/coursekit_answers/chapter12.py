"""Exercises of chapter 12, Back-propagation."""

import math
from collections.abc import Callable, Collection, Iterator
from functools import cache, partial
from numbers import Real

import numpy as np

from coursekit._base.types import Array
from coursekit.datasets import load_optdigits, make_xor
from coursekit.exercises.chapter12 import make_starts
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Network, sigmoid, train

# The kit's networks and derivatives, and the gradients of PyTorch and JAX.
_READY_GRADIENTS = (
    "Network",
    "forward",
    "backward",
    "descend",
    "run_epochs",
    "train",
    "sigmoid_derivative",
    "tanh_derivative",
    "grad",
)


def _unbiased(W0: Array, W1: Array) -> Network:
    biases = [np.zeros(W.shape[1]) for W in (W0, W1)]
    return Network.from_weights([W0, W1], biases)


def _step_by_hand(
    error: Callable[[Array], Array] = lambda o: 1 - o,
    output_slope: Callable[[Array], Array | float] = lambda o: o * (1 - o),
    routes: tuple[int, int] = (1, -1),
    hidden_slope: float = 1 / 2 * (1 - 1 / 2),
) -> dict[str, float]:
    """Take the step. `routes` gives each outgoing weight's sign on the way back."""
    x = 2
    outgoing = 2 * math.log(3)
    out = sigmoid(sigmoid(0) * np.array([outgoing, -outgoing]))
    deltas = error(out) * output_slope(out)
    hidden_delta = hidden_slope * outgoing * (deltas @ routes)
    return {
        "first output delta": deltas[0],
        "second output delta": deltas[1],
        "hidden delta": hidden_delta,
        "new weight": hidden_delta * x,
    }


def _gradients(X: Array, Y: Array, W0: Array, W1: Array) -> list[Array]:
    return _unbiased(W0, W1).backward(X, Y).weights


def _gradient_cases() -> Iterator[tuple[Array, ...]]:
    yield np.array([[2.0]]), np.array([[1.0]]), np.array([[1.0]]), np.array([[-0.5]])
    rng = np.random.default_rng(0)
    # Mostly m = c: a misplaced W1 then gives numbers, by which its slip is known.
    shapes = [(2, 1, 1, 1), (1, 2, 2, 2), (2, 2, 2, 2), (2, 1, 3, 3), (5, 3, 4, 2)]
    for n, d, m, c in shapes:
        X = rng.normal(size=(n, d)).round(1)
        W0 = rng.normal(size=(d, m)).round(1)
        W1 = rng.normal(size=(m, c)).round(1)
        yield X, rng.integers(2, size=(n, c)).astype(float), W0, W1
    X = np.array([[1.0, -2], [0, 3]])
    Y = np.array([[0.2], [0.9]])
    yield X, Y, np.array([[2.0, -1.0, 0.5], [-1.5, 0.5, 1.0]]), np.c_[[1.0, -2.0, 3.0]]
    W0, W1 = np.array([[1.0]]), np.array([[-0.5]])
    yield np.array([[2], [0]]), np.array([[1], [0]]), W0, W1  # integers
    yield np.array([[1000.0], [-1000]]), np.array([[1.0], [0]]), W0, W1


def _slope(o: Array) -> Array:
    return o * (1 - o)


def _miswired(
    back: Callable[[Array, Array], Array] = lambda delta, W1: delta @ W1.T,
    hidden_slope: Callable[[Array, Array], Array | float] = (
        lambda hidden, out: _slope(hidden)
    ),
    output_slope: Callable[[Array], Array | float] = _slope,
) -> Callable[..., list[Array]]:
    """Return back-propagation with one of its pieces replaced."""

    def gradients(X: Array, Y: Array, W0: Array, W1: Array) -> list[Array]:
        hidden = sigmoid(X @ W0)
        out = sigmoid(hidden @ W1)
        delta_out = (Y - out) * output_slope(out)
        delta_hidden = hidden_slope(hidden, out) * back(delta_out, W1)
        return [-X.T @ delta_hidden, -hidden.T @ delta_out]

    return gradients


def _of_the_last_example(X: Array, Y: Array, W0: Array, W1: Array) -> list[Array]:
    return _gradients(X[-1:], Y[-1:], W0, W1)


def _with_errors_sent_back(X: Array, Y: Array, W0: Array, W1: Array) -> list[Array]:
    from_errors = _miswired(output_slope=lambda out: 1)(X, Y, W0, W1)
    return [from_errors[0], _gradients(X, Y, W0, W1)[1]]


def _with_output_slope(X: Array, Y: Array, W0: Array, W1: Array) -> list[Array]:
    found = _unbiased(W0, W1).backward(X, Y)
    out = sigmoid(sigmoid(X @ W0) @ W1)
    return [-X.T @ (_slope(out) * found.deltas[1]) @ W1.T, found.weights[1]]


def _transposed(*layers: int) -> Callable[..., list[Array]]:
    """Return back-propagation that transposes the gradients of these layers."""

    def gradients(X: Array, Y: Array, W0: Array, W1: Array) -> list[Array]:
        found = list(_gradients(X, Y, W0, W1))
        for layer in layers:
            found[layer] = found[layer].T
        return found

    return gradients


@cache
def _incoming_weights() -> dict[str, Array]:
    starts = make_starts()
    for network in starts.values():
        train(network, *make_xor(), epochs=2000, learning_rate=5)
    return {name: network.weights[0].round(6) for name, network in starts.items()}


def _different_units(
    count: Callable[[Array], int] = lambda W: np.unique(W, axis=1).shape[1],
) -> dict[str, int]:
    return {name: count(W) for name, W in _incoming_weights().items()}


def _judge_scale(scale: object) -> str | None:
    if not isinstance(scale, Real) or not 0 < float(scale) < math.inf:
        return "Pass one number above 0."
    digits, labels = load_optdigits("test")
    hidden_layers = [30] * 10
    network = Network([64, *hidden_layers, 1], scale=float(scale), random_state=0)
    pixels = digits[:200] / 16
    hidden = np.hstack(network.forward(pixels).outputs[1:-1])
    saturated = abs(hidden - 0.5) > 0.45
    if saturated.mean() > 0.9:  # the ratio is then an accident
        return "Nearly every unit is saturated, with a delta near 0. Try a lower scale."
    deltas = network.backward(pixels, labels[:200] % 2).deltas
    first = np.abs(deltas[0]).mean()
    last = np.abs(deltas[-2]).mean()
    sizes = f"{first:.2g} in the first hidden layer, {last:.2g} in the last"
    if first <= last / 3:
        return f"The deltas still shrink: {sizes}."
    if first > 3 * last:
        return f"The deltas grow on their way back: {sizes}."
    return None


def _tanh_slope(o: Array) -> Array:
    return 1 - o**2


def _uncancelled(Y: Array, out: Array) -> Array:
    return (Y / out - (1 - Y) / (1 - out)) * _slope(out)


def _train_residual(
    output_delta: Callable[[Array, Array], Array] = lambda Y, out: Y - out,
    slope: Callable[[Array], Array] = _tanh_slope,
    back: Callable[[Array, Array], Array] = lambda delta, W1: delta @ W1.T,
    join: Callable[[Array, Array, Array], Array] = (
        lambda slope, direct, through_B: slope * (direct + through_B)
    ),
    last_input: Callable[[Array, Array], Array] = lambda A, B: A + B,
    early: Collection[str] = (),
) -> Callable[..., list[Array]]:
    """Return the training of the residual network, with one of its pieces replaced.

    The matrices named in `early` change before the deltas go back through them.
    """

    def train_residual(
        X: Array, Y: Array, W0: Array, W1: Array, W2: Array, eta: float, epochs: int
    ) -> list[Array]:
        for _ in range(epochs):
            A = np.tanh(X @ W0)
            B = np.tanh(A @ W1)
            delta = output_delta(Y, sigmoid((A + B) @ W2))
            new_W2 = W2 + eta * last_input(A, B).T @ delta
            direct = delta @ (new_W2 if "W2" in early else W2).T
            delta_B = slope(B) * direct
            new_W1 = W1 + eta * A.T @ delta_B
            through_B = back(delta_B, new_W1 if "W1" in early else W1)
            W0 = W0 + eta * X.T @ join(slope(A), direct, through_B)
            W1, W2 = new_W1, new_W2
        return [W0, W1, W2]

    return train_residual


def _residual_cases() -> Iterator[tuple[Array, Array, Array, Array, Array, float, int]]:
    X, Y, W0, W1, W2 = np.array([2.0, 1.0, 0.3, -0.8, 1.5]).reshape(5, 1, 1)
    yield X, Y, W0, W1, W2, 0.5, 1
    yield X, Y, W0, W1, W2, 0.5, 0
    yield np.array([[2], [0]]), np.array([[1], [0]]), W0, W1, W2, 1, 1  # integers
    rng = np.random.default_rng(0)
    X = rng.normal(size=(5, 3)).round(1)
    W0 = rng.normal(size=(3, 2)).round(1)
    W1 = rng.normal(size=(2, 2)).round(1)
    W2 = rng.normal(size=(2, 4)).round(1)
    yield X, np.eye(5, 4), W0, W1, W2, 0.2, 3
    # The output is wrong, and so near 1 that it is rounded to 1.
    X, Y, W0, W1, W2 = np.array([2.0, 0.0, 0.3, 0.8, 50.0]).reshape(5, 1, 1)
    yield X, Y, W0, W1, W2, 0.01, 1


EXERCISES: dict[str, Exercise] = {
    "12.1": Values(
        _step_by_hand,
        slips={
            "The change is η δ times the weight's input, which is 2.": (
                lambda: {"new weight": _step_by_hand()["hidden delta"]}
            ),
            "Add η δ x, because δ = −∂L/∂z already contains the minus sign.": (
                lambda: {"new weight": -_step_by_hand()["new weight"]}
            ),
            "A delta is −∂L/∂z: it has y − o, not o − y.": (
                partial(_step_by_hand, error=lambda o: o - 1)
            ),
            "Under the squared loss, multiply the error by the derivative o (1 − o).": (
                partial(_step_by_hand, output_slope=lambda o: 1)
            ),
            "Add the route through the second output.": (
                partial(_step_by_hand, routes=(1, 0))
            ),
            "Add the route through the first output.": (
                partial(_step_by_hand, routes=(0, -1))
            ),
            "The weight to the second output is negative.": (
                partial(_step_by_hand, routes=(1, 1))
            ),
            "Multiply the sum by the hidden unit's derivative.": (
                partial(_step_by_hand, hidden_slope=1)
            ),
            "Use the hidden unit's own derivative, not the output's.": (
                partial(_step_by_hand, hidden_slope=3 / 4 * (1 - 3 / 4))
            ),
        },
        tolerance=0.0005,
    ),
    "12.2": Function(
        _gradients,
        _gradient_cases,
        slips={
            "Your signs are reversed. The gradient is −δ o, with a minus sign.": (
                lambda *case: [-gradient for gradient in _gradients(*case)]
            ),
            "You averaged over the examples, but L is their sum.": (
                lambda X, *rest: [each / len(X) for each in _gradients(X, *rest)]
            ),
            "The ½ in L cancels the 2 from the square.": (
                lambda *case: [2 * gradient for gradient in _gradients(*case)]
            ),
            "Return the gradient for W0 first.": lambda *case: _gradients(*case)[::-1],
            "Your gradients are transposed. Each has the shape of its matrix.": (
                _transposed(0, 1)
            ),
            "The gradient for W0 is transposed. It needs a row for each input.": (
                _transposed(0)
            ),
            "The gradient for W1 is transposed. It needs a column for each output.": (
                _transposed(1)
            ),
            "You did not transpose W1. The deltas go back through W1.T.": (
                _miswired(back=lambda delta, W1: delta @ W1)
            ),
            "You left out W1. The deltas go back through W1.T.": (
                _miswired(back=lambda delta, W1: delta)
            ),
            "You left out W1 from the sum of the deltas. They go back through W1.T.": (
                _miswired(back=lambda delta, W1: delta.sum(axis=1, keepdims=True))
            ),
            "The output deltas lack the derivative o (1 − o).": (
                _miswired(output_slope=lambda out: 1)
            ),
            "The hidden deltas lack the derivative o (1 − o).": (
                _miswired(hidden_slope=lambda hidden, out: 1)
            ),
            "The hidden deltas need the hidden units' derivative, not the outputs'.": (
                _miswired(hidden_slope=lambda hidden, out: _slope(out))
            ),
            "You used the outputs' derivative twice, and never the hidden units'.": (
                _with_output_slope
            ),
            "Send the output deltas back through W1.T, not the errors alone.": (
                _with_errors_sent_back
            ),
            "The derivative is o (1 − o). Do not put o through the sigmoid again.": (
                _miswired(
                    hidden_slope=lambda hidden, out: _slope(sigmoid(hidden)),
                    output_slope=lambda out: _slope(sigmoid(out)),
                )
            ),
            "Those are the gradients for the last example. Add up all the examples.": (
                _of_the_last_example
            ),
        },
        forbidden=_READY_GRADIENTS,
    ),
    "12.3": Values(
        _different_units,
        slips={
            "You counted all the hidden units. Compare the columns of weights[0].": (
                partial(_different_units, lambda W: W.shape[1])
            ),
            "A hidden unit is a column of weights[0], not a row.": (
                partial(_different_units, lambda W: len(np.unique(W, axis=0)))
            ),
            "You counted single weights. Compare whole columns, with an axis.": (
                partial(_different_units, lambda W: len(np.unique(W)))
            ),
        },
    ),
    "12.4": Goal(_judge_scale),
    "12.5": Function(
        _train_residual(),
        _residual_cases,
        slips={
            "A also reaches the output directly. Add that route to its deltas.": (
                _train_residual(join=lambda slope, direct, through_B: slope * through_B)
            ),
            "A also reaches the output through B. Add that route to its deltas.": (
                _train_residual(join=lambda slope, direct, through_B: slope * direct)
            ),
            "The direct route needs A's derivative too. Add the routes first.": (
                _train_residual(
                    join=lambda s, direct, through_B: direct + s * through_B
                )
            ),
            "The route through B needs A's derivative too. Add the routes first.": (
                _train_residual(
                    join=lambda s, direct, through_B: s * direct + through_B
                )
            ),
            "The loss is cross-entropy, so the sigmoid's derivative cancels.": (
                _train_residual(lambda Y, out: (Y - out) * _slope(out))
            ),
            "An output of 0 or 1 makes you divide by 0. Cancel the factors on paper.": (
                _train_residual(_uncancelled)
            ),
            "Your steps increase the loss. Add η times the deltas, with Y − Ŷ.": (
                _train_residual(lambda Y, out: out - Y)
            ),
            "You averaged over the examples. Sum them.": (
                _train_residual(lambda Y, out: (Y - out) / len(Y))
            ),
            "The derivative is 1 − A². Do not put A or B through tanh again.": (
                _train_residual(slope=lambda o: _tanh_slope(np.tanh(o)))
            ),
            "A and B need the derivative of tanh, not of the sigmoid.": (
                _train_residual(slope=_slope)
            ),
            "The deltas go back through W1.T. W1 is square, so NumPy gave no error.": (
                _train_residual(back=lambda delta, W1: delta @ W1)
            ),
            "The input of W2 is A + B, not B alone.": (
                _train_residual(last_input=lambda A, B: B)
            ),
            "You changed W2 too early. Find all the deltas with the old weights.": (
                _train_residual(early=["W2"])
            ),
            "You changed W1 too early. Find all the deltas with the old weights.": (
                _train_residual(early=["W1"])
            ),
            "You changed W2 and W1 too early. Find all the deltas first.": (
                _train_residual(early=["W2", "W1"])
            ),
        },
        forbidden=_READY_GRADIENTS,
        may_change=["W0", "W1", "W2"],
    ),
}
