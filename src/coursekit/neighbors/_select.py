"""Pick the k nearest for many queries at once. Ties go to the earlier row."""

import numpy as np

from coursekit._base.blocks import BLOCK, blocks
from coursekit._base.types import Array, Indices
from coursekit.neighbors.metrics import Metric


def ranges(starts: Indices, sizes: Indices) -> Indices:
    """Return `range(start, start + size)` for each start and its size, end to end."""
    places = np.repeat(starts - (sizes.cumsum() - sizes), sizes)
    places += np.arange(len(places))
    return places


def smallest(D: Array, k: int) -> tuple[Array, Indices]:
    """Return each row's k smallest values and their columns, as a stable sort would."""
    if k == 1:
        columns = D.argmin(axis=1, keepdims=True)
    elif 2 * k > D.shape[1]:
        columns = D.argsort(axis=1, kind="stable")[:, :k]
    else:
        kth = np.partition(D, k - 1, axis=1)[:, k - 1 : k]
        keep = kth >= D
        surplus = keep.sum(axis=1) - k
        rows = np.flatnonzero(surplus)  # ties for the last place: drop the latest
        tied = D[rows] == kth[rows]
        from_end = tied[:, ::-1].cumsum(axis=1)[:, ::-1]
        keep[rows] &= ~tied | (from_end > surplus[rows, None])
        kept = np.flatnonzero(keep).reshape(-1, k)
        order = D.take(kept).argsort(axis=1, kind="stable")
        columns = np.take_along_axis(kept, order, axis=1) % D.shape[1]
    return np.take_along_axis(D, columns, axis=1), columns


def measure_all(X: Array, Q: Array, k: int, metric: Metric) -> tuple[Array, Indices]:
    """Search by measuring every pair, for a block of queries at a time."""
    distances = np.empty((len(Q), k))
    indices = np.empty((len(Q), k), np.intp)
    for block in blocks(len(Q), len(X)):
        distances[block], indices[block] = smallest(metric.pairwise(Q[block], X), k)
    return distances, indices


def measure_candidates(
    X: Array, Q: Array, k: int, metric: Metric, queries: Indices, rows: Indices
) -> tuple[Array, Indices]:
    """Search among the pairs (queries[i], rows[i]) alone.

    A query with fewer than k candidates gets infinite distances in the open places.
    """
    counts = np.bincount(queries, minlength=len(Q))
    width = max(k, counts.max())
    if len(Q) > 1 and len(Q) * width > 4 * BLOCK:  # keep the table below small
        m = len(Q) // 2
        early, late = queries < m, queries >= m
        top = measure_candidates(X, Q[:m], k, metric, queries[early], rows[early])
        rest = measure_candidates(X, Q[m:], k, metric, queries[late] - m, rows[late])
        return np.vstack([top[0], rest[0]]), np.vstack([top[1], rest[1]])
    # Sort the pairs as one number each. In a browser an index has only 32 bits.
    bits = len(X).bit_length()
    keys = np.sort((queries.astype(np.int64) << bits) | rows)
    queries = (keys >> bits).astype(np.intp)
    rows = (keys & (2**bits - 1)).astype(np.intp)
    # Lay each query's candidates out in one line of a table, earliest row first.
    starts = counts.cumsum() - counts
    cells = np.arange(len(keys)) + (width * np.arange(len(Q)) - starts)[queries]
    D = np.full(len(Q) * width, np.inf)
    for block in blocks(len(keys), X.shape[1], BLOCK // 8):
        a, b = X.take(rows[block], axis=0), Q.take(queries[block], axis=0)
        D[cells[block]] = metric.between(a, b)
    distances, columns = smallest(D.reshape(len(Q), width), k)
    rows = np.append(rows, 0)  # the open places need a row too, and any will do
    return distances, rows.take(starts[:, None] + columns, mode="clip")
