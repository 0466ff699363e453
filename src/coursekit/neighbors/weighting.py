"""Weighting functions: how much each neighbor counts, given its distance.

Each takes a query's distances, or a table with a row for each query. A factor common
to a row cancels in any weighted fit, so the nearest point is always given weight 1.
"""

from collections.abc import Callable
from functools import wraps
from typing import TypeAlias

import numpy as np

from coursekit._base.types import Array

Kernel: TypeAlias = Callable[[Array, float | Array], Array]


def inverse_distance(distances: Array) -> Array:
    """Return 1 / D for each query's row, scaled so the nearest point has weight 1."""
    nearest = distances.min(axis=-1, keepdims=True)
    # Points at distance 0 have infinite weight: they share it, and the rest get none.
    weights = np.ones_like(distances)
    return np.divide(nearest, distances, out=weights, where=distances > 0)


def _any_width(kernel: Kernel) -> Kernel:
    """Keep the square of D / width within the floats, without changing any weight."""

    @wraps(kernel)
    def guarded(distances: Array, width: float | Array) -> Array:
        # At this width already, only the nearest points have any weight.
        narrowest = 1e-100 * distances.min(axis=-1, keepdims=True)
        with np.errstate(over="ignore"):  # an infinite exponent is a weight of 0
            return kernel(distances, np.maximum(width, narrowest))

    return guarded


@_any_width
def gaussian_weights(distances: Array, width: float | Array) -> Array:
    """Return exp(−D² / width²), scaled so the nearest point has weight 1."""
    exponent = (distances / width) ** 2
    # Far from the data every weight would round to 0. A common factor cancels.
    return np.exp(exponent.min(axis=-1, keepdims=True) - exponent)


def gaussian_squared(distances: Array, width: float | Array) -> Array:
    """Return the square of the Gaussian weight: a Gaussian √2 times narrower."""
    return gaussian_weights(distances, width) ** 2


def tricube(distances: Array, width: float | Array) -> Array:
    """Return (1 − (D / width)³)³ within the width and 0 beyond, scaled likewise."""
    weights = (1 - (np.minimum(distances, width) / width) ** 3) ** 3
    largest = weights.max(axis=-1, keepdims=True)
    # If no point lies within the width, the nearest ones share the vote.
    nearest = distances == distances.min(axis=-1, keepdims=True)
    return np.divide(weights, largest, out=nearest.astype(float), where=largest > 0)


#: The weighting functions that have a width.
KERNELS: dict[str, Kernel] = {
    "gaussian": gaussian_weights,
    "gaussian_squared": gaussian_squared,
    "tricube": tricube,
}


def weigh(distances: Array, weighting: str, width: float | None = None) -> Array:
    """Apply the named weighting. With no width, a kernel reaches the farthest point."""
    if weighting == "uniform":
        return np.ones_like(distances)
    if weighting == "distance":
        return inverse_distance(distances)
    if width is not None:
        return KERNELS[weighting](distances, width)
    farthest = distances.max(axis=1, keepdims=True)
    return KERNELS[weighting](distances, np.where(farthest > 0, farthest, 1))
