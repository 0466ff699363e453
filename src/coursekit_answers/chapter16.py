"""Exercises of chapter 16, Autoencoders."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from coursekit._base.types import Array
from coursekit.datasets import load_mnist, load_optdigits
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Autoencoder, Network, sigmoid

# By the number of pixels. First-edition notebooks map the 14 × 14 digits.
TARGET_ERRORS = {64: 2.25, 196: 6.4}


def _linear(W0: Array, W1: Array) -> Network:
    biases = [np.zeros(W.shape[1]) for W in (W0, W1)]
    return Network.from_weights([W0, W1], biases, response="linear", output="linear")


def _gradients(X: Array, W0: Array, W1: Array) -> list[Array]:
    return _linear(W0, W1).backward(X, X).weights


def _gradient_cases() -> Iterator[tuple[Any, ...]]:
    yield np.array([[2.0, 1.0]]), np.array([[1.0], [0.0]]), np.array([[0.5, 1.0]])
    rng = np.random.default_rng(0)
    for n, d, m in [(3, 2, 1), (2, 2, 2), (5, 4, 2), (2, 4, 3)]:
        yield tuple(rng.normal(size=s).round(1) for s in [(n, d), (d, m), (m, d)])


def _test_pictures(n_pixels: int) -> Array:
    if n_pixels == 64:
        return load_optdigits("test")[0] / 16
    pixels = load_mnist()[0][4000:] / 255
    return pixels.reshape(-1, 14, 2, 14, 2).mean(axis=(2, 4)).reshape(-1, 196)


def _judge_map(model: Any) -> str | None:
    if not isinstance(model, Autoencoder):
        return "Pass the fitted Autoencoder itself."
    if not hasattr(model, "network_"):
        return "The model is not trained yet. Call fit first."
    n_pixels = model.n_features_in_
    if n_pixels not in TARGET_ERRORS:
        return f"It was fitted on {n_pixels} features. Fit it on whole pictures."
    X_test = _test_pictures(n_pixels)
    codes = model.encode(X_test)
    if codes.shape[1] != 2:
        return f"Its code has size {codes.shape[1]}. Keep the code at 2 numbers."
    error = ((X_test - model.decode(codes)) ** 2).sum(axis=1).mean()
    if error < TARGET_ERRORS[n_pixels]:
        return None
    return (
        f"Its test error is {error:.3f}, and the goal is below "
        f"{TARGET_ERRORS[n_pixels]}. Try another layer, or more epochs."
    )


def _encode(error: Callable[[Array], Any]) -> dict[str, Any]:
    W, x = np.array([[0.6], [0.8]]), np.array([[2.0, 1.0]])
    _, code, rebuilt = _linear(W, W.T).forward(x).outputs
    return {"code": code.item(), "rebuilt": rebuilt[0], "error": error(x - rebuilt)}


def _count(sizes: list[int], biases: int = 1) -> dict[str, int]:
    return {"weights": sum((a + biases) * b for a, b in pairwise(sizes))}


def _encode_by_hand() -> dict[str, Any]:
    return _encode(lambda d: (d**2).sum()) | _count([4, 3, 2, 3, 4])


def _tied(
    X: Array,
    W: Array,
    b: Array,
    c: Array,
    encoder: float = 1,
    decoder: float = 1,
    slope: Callable[[Array], Any] = lambda H: H * (1 - H),
) -> list[Array]:
    """`encoder` and `decoder` weigh the two routes from W to the loss."""
    H = sigmoid(X @ W + b)
    outer = H @ W.T + c - X
    inner = outer @ W * slope(H)
    G = encoder * X.T @ inner + decoder * outer.T @ H
    return [G, inner.sum(axis=0), outer.sum(axis=0)]


def _tied_cases() -> Iterator[tuple[Any, ...]]:
    yield np.array([[2.0, 1.0]]), np.array([[1.0], [-2.0]]), np.zeros(1), np.zeros(2)
    rng = np.random.default_rng(0)
    for n, d, m in [(3, 2, 1), (2, 2, 2), (5, 4, 2), (2, 3, 4)]:
        shapes = [(n, d), (d, m), (m,), (d,)]
        yield tuple(rng.normal(size=shape).round(1) for shape in shapes)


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
                lambda X, W0, W1: (
                    X.T @ (X @ W0 @ W1 - X) @ W0,
                    _gradients(X, W0, W1)[1],
                )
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
        },
    ),
}
