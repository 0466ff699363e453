"""Gaussian fits from all points by two matrix products, where rounding allows it.

One product gives the weights' exponents and the other the normal equations. Both
cancel digits, so each query that might lose too many is left to the careful solver.
"""

import math
from typing import TYPE_CHECKING

import numpy as np

from coursekit._base.blocks import blocks, with_progress
from coursekit._base.types import Array, Indices
from coursekit.neighbors._batched_fit import BLOCK, is_singular
from coursekit.neighbors.local_fit import polynomial_terms
from coursekit.neighbors.metrics import Euclidean, as_metric

if TYPE_CHECKING:
    from coursekit.neighbors.regressors import MemoryRegressor

NARROWING = {"gaussian": 1, "gaussian_squared": math.sqrt(2)}
MOST_TERMS = 15  # with more, the sums below take longer than the careful solver
REACH = 1000  # widths from the center, within which nine digits are kept


def _weighted_sums(
    left: Array, right: Array, summands: Array, leave_out: bool
) -> Array:
    """Return 2 ** (left @ right) @ summands, perhaps without the diagonal weights.

    Powers of 2 are quicker to compute than powers of e.
    """
    sums = np.zeros((len(left), summands.shape[1]))
    parts = blocks(len(left), min(len(summands), BLOCK // 16), BLOCK // 2)
    for block in with_progress(parts, "Predicting"):
        first = block.start if leave_out else 0  # then w is symmetric: half is enough
        w = left[block] @ right[:, first:]
        np.exp2(np.maximum(w, -500, out=w), out=w)  # it is slow near underflow
        if leave_out:
            np.fill_diagonal(w, 0)
            sums[block.stop :] += w[:, len(w) :].T @ summands[block]
        sums[block] += w @ summands[first:]
    return sums


def shortcut(
    model: "MemoryRegressor", X: Array, y: Array, Q: Array, leave_out: bool
) -> tuple[Indices, Array]:
    """Return the rows of Q that can be had quickly, and the model's answers to them.

    With `leave_out`, Q is X and no point sees itself.
    """
    nothing = np.empty(0, np.intp), np.empty(0)
    degree = model.degree
    gaussian = model.weighting in NARROWING
    euclidean = type(as_metric(model.metric)) is Euclidean
    all_points = model.k is None
    few_terms = math.comb(X.shape[1] + degree, degree) <= MOST_TERMS
    if not (gaussian and euclidean and all_points and few_terms):
        return nothing
    if not isinstance(model.width_, float):
        return nothing
    width = model.width_ / NARROWING[model.weighting]
    center = np.median(X, axis=0)
    level = np.median(y)
    if (np.abs(X - center) / REACH > width).any():
        return nothing
    X = (X - center) / width
    near = np.flatnonzero((np.abs(Q - center) / REACH <= width).all(axis=1))
    Q = (Q[near] - center) / width

    A = polynomial_terms(X, degree)
    i, j = np.triu_indices(A.shape[1])
    summands = np.hstack([A[:, i] * A[:, j], A * (y - level)[:, None]])
    # −|q − x|² = 2 q · x − |x|² − |q|²
    left = np.column_stack([2 * Q, -np.ones(len(Q)), -np.vecdot(Q, Q)])
    right = np.array([*X.T, np.vecdot(X, X), np.ones(len(X))])
    sums = _weighted_sums(left / np.log(2), right, summands, leave_out)

    matrix = np.empty((len(Q), A.shape[1], A.shape[1]))
    matrix[:, i, j] = matrix[:, j, i] = sums[:, : len(i)]
    safe = ~is_singular(matrix)
    beta = np.linalg.solve(matrix[safe], sums[safe, len(i) :, None])[..., 0]
    return near[safe], level + np.vecdot(polynomial_terms(Q[safe], degree), beta)
