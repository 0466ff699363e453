"""How to fit with the local points, in plain form: one query at a time."""

from itertools import combinations_with_replacement

import numpy as np

from coursekit._base.types import Array
from coursekit.neighbors._batched_fit import is_singular, simplest_fit
from coursekit.neighbors.metrics import length
from coursekit.neighbors.weighting import gaussian_weights


def kernel_regression(X: Array, y: Array, q: Array, width: float) -> float:
    """Return the average of all targets, weighted by their nearness to q."""
    w = gaussian_weights(length(X - q), width)
    return float(w @ y / w.sum())


def polynomial_terms(U: Array, degree: int) -> Array:
    """Return the columns 1, u₁, u₂, …, u₁², u₁u₂, … up to the given degree."""
    columns = [
        U[:, features].prod(axis=1)
        for power in range(degree + 1)
        for features in combinations_with_replacement(range(U.shape[1]), power)
    ]
    return np.column_stack(columns)


def local_fit(X: Array, y: Array, q: Array, w: Array, degree: int) -> Array:
    """Return the β that minimizes Σ wᵢ (yᵢ − β · aᵢ)². The prediction is β[0]."""
    A = polynomial_terms(X - q, degree)  # measured from q, so q's own row is 1, 0, …
    AtW = A.T * w
    if is_singular(AtW @ A):  # the points leave some coefficient open
        return simplest_fit(X, y, q, w, degree, A)
    return np.linalg.solve(AtW @ A, AtW @ y)
