"""`error_and_gradient` by matrix products, for the rows of a jury."""

import numpy as np

from coursekit._base.blocks import blocks
from coursekit._base.types import Array, Indices
from coursekit.neighbors._gaussian_shortcut import REACH
from coursekit.neighbors._jury import Jury


def _sums(
    X: Array, Y: Array, rows: Indices, shares: Array, center: Array, widths: Array
) -> Array:
    """Return these rows' part of the error, followed by their part of the gradient."""
    U = (X - center) / widths
    squares = U**2
    # −|q − u|² = 2 q · u − |u|², but for a term that is common to q's row.
    right = np.vstack([2 * U.T, -squares.sum(axis=1)])
    left = np.column_stack([U[rows], np.ones(len(rows))])
    sums = np.zeros(1 + U.shape[1])
    for block in blocks(len(rows), min(len(U), 2**15)):
        own = rows[block]
        w = left[block] @ right
        w[np.arange(len(own)), own] = -np.inf
        w -= w.max(axis=1, keepdims=True)
        np.exp(np.maximum(w, -300, out=w), out=w)  # it is slow near underflow
        totals = w.sum(axis=1, keepdims=True)
        predictions = w @ Y / totals
        residuals = predictions - Y[own]
        sums[0] += shares[block] @ np.vecdot(residuals, residuals)
        residuals *= 4 * shares[block, None] / totals
        pulls = np.dot(residuals, Y.T)
        pulls -= np.vecdot(residuals, predictions)[:, None]
        pulls *= w
        # Each row of pulls adds up to 0, so q² drops out of (u − q)².
        sums[1:] += pulls.sum(axis=0) @ squares
        sums[1:] -= 2 * (U[own] * (pulls @ U)).sum(axis=0)
    return sums


def jury_gradient(X: Array, Y: Array, widths: Array, jury: Jury) -> tuple[float, Array]:
    """Return the jury's leave-one-out error E, and ∂E / ∂ log Kⱼ for each feature j."""
    rows, shares = jury
    Y = Y - np.median(Y, axis=0)
    center = np.median(X[rows], axis=0)
    near = (np.abs(X[rows] - center) / REACH <= widths).all(axis=1)
    sums = _sums(X, Y, rows[near], shares[near], center, widths)
    # The products cancel too many digits for a far row, unless it is the center.
    for i in np.flatnonzero(~near):
        sums += _sums(X, Y, rows[[i]], shares[[i]], X[rows[i]], widths)
    return float(sums[0]), sums[1:]
