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
from coursekit.neighbors.metrics import Euclidean, ScaledEuclidean

if TYPE_CHECKING:
    from coursekit.neighbors.regressors import MemoryRegressor

NARROWING = {"gaussian": 1, "gaussian_squared": math.sqrt(2)}
MOST_TERMS = 15  # with more, the sums below take longer than the careful solver
REACH = 1000  # widths from the center, within which nine digits are kept


def _weighted_sums(
    left: Array, right: Array, summands: Array, own: Indices | None
) -> Array:
    """Return 2 ** (left @ right) @ summands, where row i gives `own[i]` no weight.

    Powers of 2 are quicker to compute than powers of e.
    """
    n = len(summands)
    symmetric = own is not None and np.array_equal(own, np.arange(n))
    sums = np.zeros((len(left), summands.shape[1]))
    parts = blocks(len(left), min(n, BLOCK // 16), BLOCK // 2)
    for block in with_progress(parts, "Predicting"):
        first = block.start if symmetric else 0  # then half of the weights are enough
        w = left[block] @ right[:, first:]
        np.exp2(np.maximum(w, -500, out=w), out=w)  # it is slow near underflow
        if own is not None:
            w[np.arange(len(w)), own[block] - first] = 0
        if symmetric:
            sums[block.stop :] += w[:, len(w) :].T @ summands[block]
        sums[block] += w @ summands[first:]
    return sums


def shortcut(
    model: "MemoryRegressor",
    width: float | None,
    Q: Array,
    own: Indices | None,
    counts: Array | None,
) -> tuple[Indices, Array]:
    """Return the rows of Q that can be had quickly, and the model's answers to them.

    With `own`, query i is row `own[i]` of X, and does not see itself. With `counts`,
    row j stands for `counts[j]` points.
    """
    nothing = np.empty(0, np.intp), np.empty(0)
    X, y, degree = model._X, model._y, int(model.degree)
    gaussian = model.weighting in NARROWING
    metric = model._metric
    euclidean = type(metric) in (Euclidean, ScaledEuclidean)
    all_points = model.k is None
    few_terms = math.comb(X.shape[1] + degree, degree) <= MOST_TERMS
    if not (gaussian and euclidean and all_points and few_terms):
        return nothing
    if width is None:
        return nothing
    width /= NARROWING[model.weighting]
    scales = metric.scales if isinstance(metric, ScaledEuclidean) else 1.0
    center = np.median(X, axis=0)
    level = np.median(y)
    X = (X - center) * scales
    Q = (Q - center) * scales
    near = np.flatnonzero((np.abs(Q) / REACH <= width).all(axis=1))
    if len(near) == 0:
        return nothing
    own = None if own is None else own[near]
    # A point this far out has no weight for those queries, wherever it lies.
    edge = 1.1 * REACH * width
    X = np.clip(X, -edge, edge) / width
    Q = Q[near] / width

    A = polynomial_terms(X, degree)
    i, j = np.triu_indices(A.shape[1])
    summands = np.hstack([A[:, i] * A[:, j], A * (y - level)[:, None]])
    if counts is not None:
        summands *= counts[:, None]
    # −|q − x|² = 2 q · x − |x|² − |q|²
    left = np.column_stack([2 * Q, -np.ones(len(Q)), -np.vecdot(Q, Q)])
    right = np.array([*X.T, np.vecdot(X, X), np.ones(len(X))])
    sums = _weighted_sums(left / np.log(2), right, summands, own)

    matrix = np.empty((len(Q), A.shape[1], A.shape[1]))
    matrix[:, i, j] = matrix[:, j, i] = sums[:, : len(i)]
    safe = ~is_singular(matrix)
    beta = np.linalg.solve(matrix[safe], sums[safe, len(i) :, None])[..., 0]
    return near[safe], level + np.vecdot(polynomial_terms(Q[safe], degree), beta)
