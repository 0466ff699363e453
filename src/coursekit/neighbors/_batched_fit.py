"""`local_fit` for many queries at once, and for points that leave the fit open."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from coursekit._base.types import Array, Indices

BLOCK = 2**16  # weights in one temporary array
OPEN = 1e-7  # a term is open if others explain all but this fraction of it


def _inverse(sizes: Array, least: float = 0.0) -> Array:
    return np.divide(1, sizes, out=np.zeros_like(sizes), where=sizes > least)


def _norms(rows: Array) -> Array:
    return np.sqrt(np.vecdot(rows, rows))[..., None]


def _products(U: Array, power: int) -> Array:
    """Return every product of `power` features, which lie along axis 1."""
    factors = np.array(list(combinations_with_replacement(range(U.shape[1]), power))).T
    products = U[:, factors[0]]
    for features in factors[1:]:
        products *= U[:, features]
    return products


def _project(span: Array, point: Array, guess: Array) -> Array:
    """Solve span @ c ≈ point. Where span is too small to tell, c keeps its guess."""
    left, sizes, right = np.linalg.svd(span)
    sizes = sizes[..., None]
    trusted = sizes > 1e-6 * sizes[:, :1]
    solved = left.mT @ point * _inverse(sizes)
    return right.mT @ np.where(trusted, solved, right @ guess)


def _orthonormalize(terms: Array, at_query: Array, units: Array) -> tuple[Array, Array]:
    """Mix the terms into orthonormal ones, with zeros for each open direction."""
    directions = np.linalg.eigh(terms @ terms.mT)[1]
    terms = directions.mT @ terms
    factor = _inverse(_norms(terms), OPEN)
    directions *= (factor > 0).mT
    coordinates = directions.mT @ at_query
    is_open = (factor == 0).any(axis=(1, 2))
    if is_open.any():
        # Move the query to the nearest place that the points span, in the data's units.
        span = (units * directions)[is_open]
        point = (units * at_query)[is_open]
        coordinates[is_open] = _project(span, point, coordinates[is_open])
    return terms * factor, coordinates * factor


def fit_polynomials(
    X: Array, y: Array, rows: Indices, Q: Array, w: Array, degree: int
) -> Array:
    """Return each query's weighted least-squares prediction.

    `rows` and `w` list each query's neighbors and their weights. The fit is built up a
    degree at a time, by Gram–Schmidt, so a degree adds only what lower ones cannot
    explain: two points give a line, whatever the degree. A prediction that overflows
    is not finite.
    """
    if degree == 0:
        return np.vecdot(w, y[rows]) / w.sum(axis=1)
    X = X.T[:, rows].swapaxes(0, 1)  # of shape (queries, features, points)
    y = y[rows]
    queries = np.arange(len(Q))
    heaviest = w.argmax(axis=1)
    w = np.where(w > 1e-200, w, 0)[:, None]  # products of less would underflow
    w /= w.sum(axis=2, keepdims=True)
    # Measured from the heaviest point, its copies are exactly 0, so their rounding
    # errors cannot drown out light points.
    origin = X[queries, :, heaviest, None]
    level = y[queries, heaviest]
    U = (X - origin) * (w > 0)
    reach = np.abs(U).max(axis=2, keepdims=True)
    center = U @ w.mT
    U -= center
    U *= _inverse(reach)
    root = np.sqrt(w)
    basis = root
    basis_at_query = np.ones((len(Q), 1, 1))
    with np.errstate(over="ignore", invalid="ignore"):
        query = (Q[..., None] - origin - center) * _inverse(reach)
        reach *= _inverse(reach.max(axis=1, keepdims=True))
        for power in range(1, degree + 1):
            # A far point without weight could overflow in a product.
            factors = U * (w > 0) if power > 1 else U
            terms = _products(factors, power) * root
            sizes = _norms(terms)
            terms *= _inverse(sizes)
            at_query = _products(query, power) * _inverse(sizes)
            # The linear terms are centered already. Others need a second pass to
            # remove the rounding errors of the first.
            if power > 1:
                for _ in range(2):
                    overlap = terms @ basis.mT
                    terms -= overlap @ basis
                    at_query -= overlap @ basis_at_query
            units = sizes * _products(reach, power)
            terms, at_query = _orthonormalize(terms, at_query, units)
            basis = np.concatenate([basis, terms], axis=1)
            basis_at_query = np.concatenate([basis_at_query, at_query], axis=1)
        targets = (y - level[:, None])[:, None] * root
        return level + (targets @ basis.mT @ basis_at_query)[:, 0, 0]


def simplest_fit(X: Array, y: Array, q: Array, w: Array, p: int, A: Array) -> Array:
    """Return a β for the terms A of degree p, with the prediction at q in β[0]."""
    if not w.any():
        raise ValueError("No point has any weight. Use a wider kernel.")
    rows = np.arange(len(X))[None]
    Q = np.full((1, X.shape[1]), q)
    height = fit_polynomials(X.astype(float), y, rows, Q, w[None] / w.max(), p)
    root = np.sqrt(w)
    slopes = np.linalg.lstsq(root[:, None] * A[:, 1:], root * (y - height))[0]
    return np.concatenate([height, slopes])


def is_singular(matrix: Array) -> NDArray[np.bool_]:
    """Tell, for each matrix, whether solving with it would lose over five digits."""
    scale = _inverse(np.sqrt(matrix.diagonal(axis1=-2, axis2=-1)), 1e-30)[..., None]
    return np.linalg.eigvalsh(scale * matrix * scale.mT)[..., 0] <= 1e-5
