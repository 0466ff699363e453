"""Exercises of chapter 20, Attention: neighbors inside a network."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from coursekit._base.types import Array
from coursekit.datasets import load_mnist
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.networks import softmax

Gradients = tuple[Array, Array, Array]


def _earlier(z: Array, row: int) -> Array:
    """Return one query's weights, which are 0 for the keys after its own row."""
    return np.r_[softmax(z[: row + 1]), np.zeros(len(z) - row - 1)]


def _attention(
    H: Array,
    W_Q: Array,
    W_K: Array,
    W_V: Array,
    weigh: Callable[[Array, int], Array] = _earlier,
) -> Array:
    scores = (H @ W_Q) @ (H @ W_K).T / np.sqrt(W_Q.shape[1])
    weights = np.array([weigh(z, row) for row, z in enumerate(scores)])
    return weights @ H @ W_V


def _unscaled(H: Array, W_Q: Array, W_K: Array, W_V: Array) -> Array:
    d = W_Q.shape[1]
    return _attention(H, W_Q * d**0.5, W_K, W_V)


def _scaled_by_columns_of_h(H: Array, W_Q: Array, W_K: Array, W_V: Array) -> Array:
    ratio = W_Q.shape[1] / H.shape[1]
    return _attention(H, W_Q * ratio**0.5, W_K, W_V)


def _allowed(z: Array, row: int) -> NDArray[np.bool_]:
    return np.arange(len(z)) <= row


def _later(z: Array, row: int) -> Array:
    return np.r_[np.zeros(row), softmax(z[row:])]


def _without_shift(z: Array, row: int) -> Array:
    w = np.where(_allowed(z, row), np.exp(z), 0)
    return w / w.sum()


def _shifted_by_any_score(z: Array, row: int) -> Array:
    w = softmax(z) * _allowed(z, row)
    return w / w.sum()


def _attention_cases() -> Iterator[tuple[Array, Array, Array, Array]]:
    one = np.ones((1, 1))
    yield np.array([[1.0], [2.0]]), one, one, one
    rng = np.random.default_rng(0)
    for n, h, d, d_v in [(3, 2, 2, 2), (1, 2, 3, 2), (4, 3, 2, 5)]:
        H = rng.normal(size=(n, h)).round(1)
        W_Q = rng.normal(size=(h, d)).round(1)
        W_K = rng.normal(size=(h, d)).round(1)
        W_V = rng.normal(size=(h, d_v)).round(1)
        yield H, W_Q, W_K, W_V
    # Large scores: the largest is forbidden, and then all are far below zero.
    large = np.array([[40.0], [40.02], [90.0]])
    yield large, one, one, one
    yield large, one, -one, one


def _shifted(by: int = 2, axis: int = 2, whole: bool = True) -> dict[str, float]:
    stored = np.where(load_mnist()[0][:100] > 127, 1.0, -1.0)
    moved = np.roll(stored.reshape(-1, 28, 28), by, axis).reshape(stored.shape)
    recalled = np.sign(softmax(moved @ stored.T) @ stored)
    right = recalled == stored
    return {
        "pixels changed": np.mean(moved != stored),
        "digits recalled": np.mean(right.all(axis=1) if whole else right),
    }


def _by_hand(
    sign: int = -1, power: int = 2, average: Callable[..., float] = np.average
) -> dict[str, float]:
    keys = np.array([[1, 0], [0, 1], [2, 0]])
    values = np.array([7, 14, 21])
    query = keys[0]
    dots = keys @ query
    distances = np.linalg.norm(keys - query, axis=1)
    return {
        "dot product": average(values, weights=2.0**dots),
        "distance": average(values, weights=2.0 ** (sign * distances**power)),
        "limit": values[dots.argmax()],
    }


def _through_softmax(a: Array, b: Array) -> Array:
    """Turn the gradient b for one row's weights a into the gradient for its scores."""
    return (np.diag(a) - np.outer(a, a)) @ b


def _gradients(
    Q: Array,
    X: Array,
    V: Array,
    T: float,
    G: Array,
    backward: Callable[[Array, Array], Array] = _through_softmax,
) -> Gradients:
    A = softmax(Q @ X.T / T)
    for_scores = np.array([backward(a, V @ g) for a, g in zip(A, G)])
    return for_scores @ X / T, for_scores.T @ Q / T, A.T @ G


def _without_temperature(Q: Array, X: Array, V: Array, T: float, G: Array) -> Gradients:
    for_queries, for_keys, for_values = _gradients(Q, X, V, T, G)
    return T * for_queries, T * for_keys, for_values


def _gradient_cases() -> Iterator[tuple[Array, Array, Array, float, Array]]:
    rng = np.random.default_rng(0)
    for m, n, d, d_v, T in [(1, 2, 1, 1, 2.0), (2, 2, 2, 2, 0.5), (2, 4, 3, 5, 3.0)]:
        Q = rng.uniform(-2, 2, (m, d)).round(1)
        X = rng.uniform(-2, 2, (n, d)).round(1)
        V = rng.uniform(-2, 2, (n, d_v)).round(1)
        G = rng.uniform(-2, 2, (m, d_v)).round(1)
        yield Q, X, V, T, G


EXERCISES: dict[str, Exercise] = {
    "20.1": Function(
        _attention,
        _attention_cases,
        slips={
            "Your queries also use later tokens. Give those tokens weight 0.": (
                partial(_attention, weigh=lambda z, row: softmax(z))
            ),
            "A score of 0 does not give a weight of 0, because exp(0) = 1.": (
                partial(_attention, weigh=lambda z, r: softmax(z * _allowed(z, r)))
            ),
            "Remove the later tokens before softmax, so the weights add up to 1.": (
                partial(_attention, weigh=lambda z, r: softmax(z) * _allowed(z, r))
            ),
            "Your mask is reversed: it keeps the later tokens, not the earlier ones.": (
                partial(_attention, weigh=_later)
            ),
            "Large scores make exp infinite or 0. Subtract each row's largest score.": (
                partial(_attention, weigh=_without_shift)
            ),
            "Subtract the largest allowed score. A later token's may be far larger.": (
                partial(_attention, weigh=_shifted_by_any_score)
            ),
            "Divide the scores by the square root of d.": (_unscaled),
            "In the square root, d is the number of columns of W_Q, not of H.": (
                _scaled_by_columns_of_h
            ),
            "Queries and keys are swapped. Each row of scores belongs to one query.": (
                lambda H, W_Q, W_K, W_V: _attention(H, W_K, W_Q, W_V)
            ),
        },
    ),
    "20.2": Values(
        _shifted,
        slips={
            "Move the pictures by two pixels, not by one.": partial(_shifted, by=1),
            "You moved the pictures to the left.": partial(_shifted, by=-2),
            "You moved the pictures down. Roll them along the last axis.": (
                partial(_shifted, axis=1)
            ),
            "You counted pixels. Count the pictures in which every pixel is right.": (
                partial(_shifted, whole=False)
            ),
        },
        tolerance=0.0101,  # where two keys tie, rounding can decide one digit
        fractions=["pixels changed", "digits recalled"],
    ),
    "20.3": Values(
        _by_hand,
        slips={
            "Divide by the sum of the three powers of 2.": (
                partial(_by_hand, average=lambda values, weights: values @ weights)
            ),
            "The score has a minus sign: a farther key gets less weight.": (
                partial(_by_hand, sign=1)
            ),
            "Square the distances.": partial(_by_hand, power=1),
            "That is the value of the nearest key. Which key has the highest score?": (
                lambda: {"limit": 7}
            ),
            "That is the limit at a very high temperature.": lambda: {"limit": 14},
        },
    ),
    "20.4": Function(
        _gradients,
        _gradient_cases,
        slips={
            "Each score changes all the weights in its row, not only its own weight.": (
                partial(_gradients, backward=lambda a, b: a * (1 - a) * b)
            ),
            "The denominator of softmax depends on the scores too.": (
                partial(_gradients, backward=lambda a, b: a * b)
            ),
            "You skipped softmax on the way back from the weights to the scores.": (
                partial(_gradients, backward=lambda a, b: b)
            ),
            "Subtract the weighted average of each row, not its plain mean.": (
                partial(_gradients, backward=lambda a, b: a * (b - b.mean()))
            ),
            "The scores are divided by T, so the gradients for Q and X are too.": (
                _without_temperature
            ),
            "All the signs are reversed. Return the gradients, not the steps.": (
                lambda Q, X, V, T, G: _gradients(Q, X, V, T, -G)
            ),
        },
        tolerance=1e-5,
    ),
}
