"""Exercises of chapter 16, Autoencoders."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from coursekit._types import Array
from coursekit.datasets import load_mnist
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Autoencoder, Network

TARGET_ERROR = 6.4


def _linear(W0: Array, W1: Array) -> Network:
    biases = [np.zeros(W.shape[1]) for W in (W0, W1)]
    return Network.from_weights([W0, W1], biases, response="linear", output="linear")


def _gradients(X: Array, W0: Array, W1: Array) -> list[Array]:
    return _linear(W0, W1).backward(X, X).weights


def _gradient_cases() -> Iterator[tuple[Any, ...]]:
    yield np.array([[2.0, 1.0]]), np.array([[1.0], [0.0]]), np.array([[0.5, 1.0]])
    rng = np.random.default_rng(0)
    for n, d, m in [(3, 2, 1), (5, 4, 2)]:
        yield tuple(rng.normal(size=s).round(1) for s in [(n, d), (d, m), (m, d)])


def _judge_map(model: Any) -> str | None:
    if not isinstance(model, Autoencoder):
        return "Pass the fitted Autoencoder itself."
    pixels = load_mnist()[0][4000:] / 255
    X_test = pixels.reshape(-1, 14, 2, 14, 2).mean(axis=(2, 4)).reshape(-1, 196)
    codes = model.encode(X_test)
    if codes.shape[1] != 2:
        return f"Its code has size {codes.shape[1]}. Keep the code at 2 numbers."
    error = ((X_test - model.decode(codes)) ** 2).sum(axis=1).mean()
    if error < TARGET_ERROR:
        return None
    return f"Its test error is {error:.2f}. Try another layer, or more epochs."


def _untrained(code_size: int) -> Autoencoder:
    return Autoencoder(code_size, hidden=(), epochs=0, scale=0).fit(np.eye(2, 196))


def _encode_by_hand() -> dict[str, Any]:
    W, x = np.array([[0.6], [0.8]]), np.array([[2.0, 1.0]])
    _, code, rebuilt = _linear(W, W.T).forward(x).outputs
    return {
        "code": code.item(),
        "rebuilt": rebuilt[0],
        "error": ((x - rebuilt) ** 2).sum(),
        "weights": Network([4, 3, 2, 3, 4], scale=0).n_weights,
    }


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
        },
    ),
    "16.2": Goal(
        _judge_map,
        slips={
            "Keep the code at 2": _untrained(3),
            "Try another layer": _untrained(2),
            "Call fit first": Autoencoder(2),
            "Pass the fitted Autoencoder": 6.2,
        },
    ),
    "16.3": Values(
        _encode_by_hand,
        slips={
            "The error here is the plain sum of squares, with no ½ and no mean.": {
                "error": 0.5
            },
            "Square each difference before you add them.": {"error": 1.4},
            "Every unit after the inputs has a bias too.": {"weights": 36},
            "You counted the encoder. Add the decoder.": {"weights": 23},
        },
    ),
}
