"""Exercises of chapter 20, Attention: neighbors inside a network."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from coursekit._base.types import Array
from coursekit.datasets import load_mnist
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.networks import softmax
from coursekit_answers._bans import BEYOND_NUMPY
from coursekit_answers._differences import HUGE, USE_A_FORMULA, slopes

Gradients = tuple[Array, Array, Array]


def _earlier(z: Array, row: int) -> Array:
    """Return one query's weights, which are 0 for the keys after its own row."""
    return np.r_[softmax(z[: row + 1]), np.zeros(len(z) - row - 1)]


def _scores(H: Array, W_Q: Array, W_K: Array) -> Array:
    return (H @ W_Q) @ (H @ W_K).T / np.sqrt(W_Q.shape[1])


def _attention(
    H: Array,
    W_Q: Array,
    W_K: Array,
    W_V: Array,
    weigh: Callable[[Array, int], Array] = _earlier,
) -> Array:
    scores = _scores(H, W_Q, W_K)
    weights = np.array([weigh(z, row) for row, z in enumerate(scores)])
    return weights @ H @ W_V


def _dividing_by(divisor: Callable[[int, int, int], float]) -> Callable[..., Array]:
    """Return attention whose scores are divided by `divisor(h, d, d_v)`."""

    def attention(H: Array, W_Q: Array, W_K: Array, W_V: Array) -> Array:
        h, d = W_Q.shape
        ratio = d**0.5 / divisor(h, d, W_V.shape[1])
        return _attention(H, W_Q * ratio, W_K, W_V)

    return attention


def _weights(z: Array) -> Array:
    """Apply softmax to scores that may all be −∞."""
    w = np.exp(z - z.max())
    return w / w.sum()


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


def _hiding_zeros(z: Array, row: int) -> Array:
    return _weights(np.where(_allowed(z, row) & (z != 0), z, -np.inf))


def _keeping_zeros(z: Array, row: int) -> Array:
    return _weights(np.where(_allowed(z, row) | (z == 0), z, -np.inf))


def _hiding_itself(z: Array, row: int) -> Array:
    return _weights(np.where(_allowed(z, row - 1), z, -np.inf))


def _with_finite_mask(z: Array, row: int) -> Array:
    return softmax(np.where(_allowed(z, row), z, -1000))


def _adding_finite_mask(z: Array, row: int) -> Array:
    return softmax(np.where(_allowed(z, row), z, z - 10_000))


def _shifted_by_one_score(H: Array, W_Q: Array, W_K: Array, W_V: Array) -> Array:
    Z = np.where(np.tri(len(H)), _scores(H, W_Q, W_K), -np.inf)
    w = np.exp(Z - Z.max())
    return w / w.sum(axis=1, keepdims=True) @ H @ W_V


def _attention_cases() -> Iterator[tuple[Array, Array, Array, Array]]:
    one = np.ones((1, 1))
    yield np.array([[1.0], [2.0]]), one, one, one
    # Scores of exactly 0, both allowed and forbidden.
    yield np.eye(2), np.eye(2), np.eye(2), np.eye(2)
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
    yield np.array([[90.0], [-90.0]]), one, -one, one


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
    weigh: Callable[[Array], Array] = softmax,
) -> Gradients:
    A = weigh(Q @ X.T / T)
    for_scores = np.array([backward(a, V @ g) for a, g in zip(A, G)])
    return for_scores @ X / T, for_scores.T @ Q / T, A.T @ G


def _without_temperature(Q: Array, X: Array, V: Array, T: float, G: Array) -> Gradients:
    for_queries, for_keys, for_values = _gradients(Q, X, V, T, G)
    return T * for_queries, T * for_keys, for_values


def _overflowing(Z: Array) -> Array:
    w = np.exp(Z)
    return w / w.sum(axis=1, keepdims=True)


def _without_keepdims(Q: Array, X: Array, V: Array, T: float, G: Array) -> Gradients:
    A = softmax(Q @ X.T / T)
    B = G @ V.T
    for_scores = A * (B - (A * B).sum(axis=1))
    return for_scores @ X / T, for_scores.T @ Q / T, A.T @ G


def _by_differences(Q: Array, X: Array, V: Array, T: float, G: Array) -> Gradients:
    def loss(Q: Array, X: Array, V: Array) -> float:
        return float(np.sum(G * (softmax(Q @ X.T / T) @ V)))

    return (
        slopes(lambda moved: loss(moved, X, V), Q),
        slopes(lambda moved: loss(Q, moved, V), X),
        slopes(lambda moved: loss(Q, X, moved), V),
    )


def _gradient_cases() -> Iterator[tuple[Array, Array, Array, float, Array]]:
    rng = np.random.default_rng(0)
    for m, n, d, d_v, T in [(1, 2, 1, 1, 2.0), (2, 2, 2, 2, 0.5), (2, 4, 3, 5, 3.0)]:
        Q = rng.uniform(-2, 2, (m, d)).round(1)
        X = rng.uniform(-2, 2, (n, d)).round(1)
        V = rng.uniform(-2, 2, (n, d_v)).round(1)
        G = rng.uniform(-2, 2, (m, d_v)).round(1)
        yield Q, X, V, T, G
    one = np.ones((1, 1))
    keys = np.array([[1.0], [-1.0]])
    yield one, keys, keys.copy(), 0.001, one.copy()  # the weights are exactly 1 and 0
    yield one, 2 * one, HUGE * one, 1.0, one.copy()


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
            "Subtract each row's own largest score, not the whole matrix's.": (
                _shifted_by_one_score
            ),
            "An allowed score can be 0 too. Mask by position, not by value.": (
                partial(_attention, weigh=_hiding_zeros)
            ),
            "A later token's score can be 0 too. Mask by position, not by value.": (
                partial(_attention, weigh=_keeping_zeros)
            ),
            "A query may also use the key in its own row.": (
                partial(_attention, weigh=_hiding_itself)
            ),
            "An allowed score can be lower than your mask's number. Use -np.inf.": (
                partial(_attention, weigh=_with_finite_mask)
            ),
            "Your mask lowers a later token's score too little. Use -np.inf.": (
                partial(_attention, weigh=_adding_finite_mask)
            ),
            "Every result is NaN. Did you multiply a mask by np.inf? 0 × ∞ is NaN.": (
                lambda *case: np.nan * _attention(*case)
            ),
            "Divide the scores by the square root of d.": (
                _dividing_by(lambda h, d, d_v: 1)
            ),
            "You divided the scores by d. Divide them by its square root.": (
                _dividing_by(lambda h, d, d_v: d)
            ),
            "In the square root, d is the number of columns of W_Q, not of W_V.": (
                _dividing_by(lambda h, d, d_v: d_v**0.5)
            ),
            "In the square root, d is the number of columns of W_Q, not of H.": (
                _dividing_by(lambda h, d, d_v: h**0.5)
            ),
            "Queries and keys are swapped. Each row of scores belongs to one query.": (
                lambda H, W_Q, W_K, W_V: _attention(H, W_K, W_Q, W_V)
            ),
        },
        forbidden=BEYOND_NUMPY | {"log_softmax", "scaled_dot_product_attention"},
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
            "Keep the sums of the rows as a column, with keepdims=True.": (
                _without_keepdims
            ),
            "Large scores make exp infinite. Use the set-up's softmax.": (
                partial(_gradients, weigh=_overflowing)
            ),
            "The forward pass divides the scores by T too, before softmax.": (
                lambda Q, X, V, T, G: _gradients(
                    Q, X, V, T, G, weigh=lambda Z: softmax(T * Z)
                )
            ),
            USE_A_FORMULA: _by_differences,
        },
        tolerance=1e-5,
    ),
}
