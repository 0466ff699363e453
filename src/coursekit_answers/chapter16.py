"""Exercises of chapter 16, Autoencoders."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

import numpy as np

from coursekit._base.types import Array
from coursekit.datasets import load_optdigits
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Autoencoder, Network, sigmoid
from coursekit.networks.activations import sigmoid_derivative
from coursekit_answers._differences import HUGE, USE_A_FORMULA, slopes

TARGET_ERROR = 2.25


def _linear(W0: Array, W1: Array) -> Network:
    biases = [np.zeros(W.shape[1]) for W in (W0, W1)]
    return Network.from_weights([W0, W1], biases, response="linear", output="linear")


def _gradients(X: Array, W0: Array, W1: Array) -> list[Array]:
    return _linear(W0, W1).backward(X, X).weights


def _back_through_encoder(X: Array, W0: Array, W1: Array) -> tuple[Array, Array]:
    error = X @ W0 @ W1 - X
    return X.T @ error @ W0, _gradients(X, W0, W1)[1]


def _gradient_cases() -> Iterator[tuple[Array, Array, Array]]:
    yield np.array([[2.0, 1.0]]), np.array([[1.0], [0.0]]), np.array([[0.5, 1.0]])
    yield np.array([[3], [0]]), np.array([[0.5]]), np.array([[0.5]])
    rng = np.random.default_rng(0)
    for n, d, m in [(3, 2, 1), (2, 2, 2), (5, 4, 2), (2, 4, 3)]:
        X = rng.normal(size=(n, d)).round(1)
        W0 = rng.normal(size=(d, m)).round(1)
        W1 = rng.normal(size=(m, d)).round(1)
        yield X, W0, W1


def _judge_map(model: object) -> str | None:
    if not isinstance(model, Autoencoder):
        return "Pass the fitted Autoencoder itself."
    if not hasattr(model, "network_"):
        return "The model is not trained yet. Call fit first."
    n_pixels = model.n_features_in_
    if n_pixels == 14 * 14:  # the chapter's own pictures, which a reader has at hand
        return "It was fitted on 196 pixels. Fit it on `small`, the 8 × 8 digits."
    if n_pixels != 8 * 8:
        return f"It was fitted on {n_pixels} features. Fit it on whole pictures."
    X_test = load_optdigits("test")[0] / 16
    codes = model.encode(X_test)
    if codes.shape[1] != 2:
        return f"Its code has size {codes.shape[1]}. Keep the code at 2 numbers."
    error = ((X_test - model.decode(codes)) ** 2).sum(axis=1).mean()
    if error < TARGET_ERROR:
        return None
    return (
        f"Its test error is {error:.3f}, and the goal is below {TARGET_ERROR}. "
        "Try another layer, or more epochs."
    )


def _encode(error: Callable[[Array], float]) -> dict[str, Array | float]:
    W = np.array([[0.6], [0.8]])
    x = np.array([[2.0, 1.0]])
    _, code, rebuilt = _linear(W, W.T).forward(x).outputs
    return {"code": code.item(), "rebuilt": rebuilt[0], "error": error(x - rebuilt)}


def _count(sizes: list[int], biases: int = 1) -> dict[str, int]:
    return {"weights": sum((a + biases) * b for a, b in pairwise(sizes))}


def _encode_by_hand() -> dict[str, Array | float]:
    return _encode(lambda d: (d**2).sum()) | _count([4, 3, 2, 3, 4])


def _tied(
    X: Array,
    W: Array,
    b: Array,
    c: Array,
    encoder: float = 1,
    decoder: float = 1,
    slope: Callable[[Array], Array] = lambda H: H * (1 - H),
) -> list[Array]:
    """`encoder` and `decoder` weigh the two routes from W to the loss."""
    H = sigmoid(X @ W + b)
    outer = H @ W.T + c - X
    inner = outer @ W * slope(H)
    G = encoder * X.T @ inner + decoder * outer.T @ H
    return [G, inner.sum(axis=0), outer.sum(axis=0)]


def _tied_by_differences(X: Array, W: Array, b: Array, c: Array) -> list[Array]:
    def loss(W: Array, b: Array, c: Array) -> float:
        rebuilt = sigmoid(X @ W + b) @ W.T + c
        return float(((X - rebuilt) ** 2).sum() / 2)

    return [
        slopes(lambda moved: loss(moved, b, c), W),
        slopes(lambda moved: loss(W, moved, c), b),
        slopes(lambda moved: loss(W, b, moved), c),
    ]


def _with_biases(change: Callable[[Array, int], Array]) -> Callable[..., list[Array]]:
    """Return `_tied` with each bias's gradient G replaced by `change(G, n)`."""

    def tied_gradients(X: Array, W: Array, b: Array, c: Array) -> list[Array]:
        for_W, for_b, for_c = _tied(X, W, b, c)
        return [for_W, change(for_b, len(X)), change(for_c, len(X))]

    return tied_gradients


def _tied_cases() -> Iterator[tuple[Array, Array, Array, Array]]:
    yield np.array([[2.0, 1.0]]), np.array([[1.0], [-2.0]]), np.zeros(1), np.zeros(2)
    yield np.array([[3], [0]]), np.array([[0.5]]), np.zeros(1), np.zeros(1)
    rng = np.random.default_rng(0)
    for n, d, m in [(3, 2, 1), (2, 2, 2), (5, 4, 2), (2, 3, 4)]:
        X = rng.normal(size=(n, d)).round(1)
        W = rng.normal(size=(d, m)).round(1)
        b = rng.normal(size=m).round(1)
        c = rng.normal(size=d).round(1)
        yield X, W, b, c
    yield np.zeros((1, 1)), np.ones((1, 1)), np.zeros(1), np.array([HUGE])


EXERCISES: dict[str, Exercise] = {
    "16.1": Function(
        _gradients,
        _gradient_cases,
        slips={
            "δ is −∂L/∂z, so a gradient has a minus sign in front.": (
                lambda *case: [-G for G in _gradients(*case)]
            ),
            "The ½ in the loss cancels the 2 from the square.": (
                lambda *case: [2 * G for G in _gradients(*case)]
            ),
            "Return the gradient for W0 first.": lambda *case: _gradients(*case)[::-1],
            "This loss is a sum over the rows, not their mean.": (
                lambda *case: [G / len(case[0]) for G in _gradients(*case)]
            ),
            "Each gradient has the shape of its weights. Yours are transposed.": (
                lambda *case: [G.T for G in _gradients(*case)]
            ),
            "Send the output's δ back through W1.T, not through W0.": (
                _back_through_encoder
            ),
            "Use X as it is given. Do not center it inside the function.": (
                lambda X, W0, W1: _gradients(X - X.mean(axis=0), W0, W1)
            ),
        },
    ),
    "16.2": Goal(_judge_map),
    "16.3": Values(
        _encode_by_hand,
        slips={
            "The error here is the plain sum of squares, with no ½ and no mean.": (
                partial(_encode, lambda d: (d**2).mean())
            ),
            "You added absolute differences. Add their squares.": partial(
                _encode, lambda d: abs(d).sum()
            ),
            "Square each difference first, and then add them.": partial(
                _encode, lambda d: d.sum() ** 2
            ),
            "Every unit after the inputs has a bias too.": partial(
                _count, [4, 3, 2, 3, 4], biases=0
            ),
            "You counted the encoder. Add the decoder.": partial(_count, [4, 3, 2]),
        },
    ),
    "16.4": Function(
        _tied,
        _tied_cases,
        slips={
            "You have only the encoder's part. W is also used in the decoder.": (
                partial(_tied, decoder=0)
            ),
            "You have only the decoder's part. W is also used in the encoder.": (
                partial(_tied, encoder=0)
            ),
            "Add the two parts of W's gradient. Do not average them.": partial(
                _tied, encoder=0.5, decoder=0.5
            ),
            "The code layer's δ also needs the derivative of the sigmoid.": partial(
                _tied, slope=np.ones_like
            ),
            "δ is −∂L/∂z, so a gradient has a minus sign in front.": (
                lambda *case: [-G for G in _tied(*case)]
            ),
            "The ½ in the loss cancels the 2 from the square.": (
                lambda *case: [2 * G for G in _tied(*case)]
            ),
            "This loss is a sum over the rows, not their mean.": (
                lambda *case: [G / len(case[0]) for G in _tied(*case)]
            ),
            "The sigmoid's derivative is H(1 − H), where H is already its output.": (
                partial(_tied, slope=sigmoid_derivative)
            ),
            "For a bias, add the deltas of all the rows. Do not average them.": (
                _with_biases(lambda G, n: G / n)
            ),
            "The gradients for b and c must be one-dimensional, like b and c.": (
                _with_biases(lambda G, n: G[None])
            ),
            "The reconstruction includes the bias c.": (
                lambda X, W, b, c: _tied(X, W, b, 0 * c)
            ),
            USE_A_FORMULA: _tied_by_differences,
        },
    ),
}
