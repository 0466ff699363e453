"""Response functions g(z), each beside its derivative g′(z).

All but `softmax` act on each element of an array of any shape.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.types import Array


def _floats(z: ArrayLike) -> Array:
    return np.asarray(z, dtype=np.float64)


def sigmoid(z: ArrayLike) -> Array:
    """Return 1 / (1 + exp(−z)), which rises from 0 to 1.

    Examples
    --------
    >>> sigmoid([-800, 0, 800])
    array([0. , 0.5, 1. ])
    """
    with np.errstate(over="ignore"):  # exp(800) is inf, and 1 / inf is rightly 0
        return 1 / (1 + np.exp(-_floats(z)))


def sigmoid_derivative(z: ArrayLike) -> Array:
    """Return o (1 − o), where o = sigmoid(z). It is at most 1/4."""
    o = sigmoid(z)
    return o * (1 - o)


def linear(z: ArrayLike) -> Array:
    """Return z itself."""
    return _floats(z).copy()


def linear_derivative(z: ArrayLike) -> Array:
    """Return 1 everywhere."""
    return np.ones_like(_floats(z))


def exponential(z: ArrayLike) -> Array:
    """Return exp(z)."""
    return np.exp(_floats(z))


def exponential_derivative(z: ArrayLike) -> Array:
    """Return exp(z), which is its own derivative."""
    return exponential(z)


def gaussian(z: ArrayLike) -> Array:
    """Return exp(−z²), a bump of height 1 at z = 0."""
    return np.exp(-(_floats(z) ** 2))


def gaussian_derivative(z: ArrayLike) -> Array:
    """Return −2 z exp(−z²)."""
    return -2 * _floats(z) * gaussian(z)


def step(z: ArrayLike) -> Array:
    """Return 1 where z ≥ 0, and 0 elsewhere."""
    return np.heaviside(_floats(z), 1.0)


def step_derivative(z: ArrayLike) -> Array:
    """Return 0 everywhere: a step gives gradient descent nothing to follow."""
    return np.zeros_like(_floats(z))


def tanh(z: ArrayLike) -> Array:
    """Return the hyperbolic tangent: a sigmoid that rises from −1 to 1."""
    return np.tanh(_floats(z))


def tanh_derivative(z: ArrayLike) -> Array:
    """Return 1 − tanh(z)²."""
    return 1 - tanh(z) ** 2


def relu(z: ArrayLike) -> Array:
    """Return max(z, 0), the rectified linear activation function."""
    return np.maximum(_floats(z), 0.0)


def relu_derivative(z: ArrayLike) -> Array:
    """Return 1 where z > 0, and 0 elsewhere."""
    return (_floats(z) > 0).astype(np.float64)


def softmax(z: ArrayLike) -> Array:
    """Return exp(z) / Σ exp(z) along the last axis: one probability per class.

    It serves only as an output layer under cross-entropy. There its derivative
    cancels against that of the loss, and so it is never computed.

    Examples
    --------
    >>> softmax([[1000, 1000]])
    array([[0.5, 0.5]])
    """
    z = _floats(z)
    powers = np.exp(z - z.max(axis=-1, keepdims=True))  # a common factor cancels
    return powers / powers.sum(axis=-1, keepdims=True)


class Response(NamedTuple):
    """An activation function and its derivative, both functions of the sum z."""

    function: Callable[[ArrayLike], Array]
    derivative: Callable[[ArrayLike], Array]


#: The activation functions that any unit can have, by name.
RESPONSES = {
    "sigmoid": Response(sigmoid, sigmoid_derivative),
    "linear": Response(linear, linear_derivative),
    "exponential": Response(exponential, exponential_derivative),
    "gaussian": Response(gaussian, gaussian_derivative),
    "step": Response(step, step_derivative),
    "tanh": Response(tanh, tanh_derivative),
    "relu": Response(relu, relu_derivative),
}
