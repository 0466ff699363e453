"""Search each distinct point once, however many rows hold it.

Copies of a point tie, so no bound can rule out some of them and keep the others.
"""

import math
from collections.abc import Callable
from typing import Protocol

import numpy as np

from coursekit._base.blocks import blocks
from coursekit._base.types import Array, Indices
from coursekit.neighbors._select import ranges
from coursekit.neighbors.metrics import Metric, ScaledEuclidean

MANY = 4  # copies of the average row, from which it pays to group them


class Finder(Protocol):
    """An exact search among prepared points."""

    def nearest(self, Q: Array, k: int) -> tuple[Array, Indices, int]:
        """Return what `linear_search` would, and the number of distances computed."""


def skipping_copies(
    build: Callable[[Array, Metric], Finder], X: Array, metric: Metric
) -> Finder:
    """Return `build(X, metric)`, or a faster equal if X holds many copies."""
    if _copies_per_row(X, metric) < MANY:
        return build(X, metric)
    return Copies(build, X, metric)


def features_in_use(X: Array, metric: Metric) -> Array:
    """Return X without the columns that the metric ignores, unless it ignores all."""
    if type(metric) is ScaledEuclidean and not metric.scales.all():
        return X[:, metric.scales > 0] if metric.scales.any() else np.zeros_like(X)
    return X


def _groups(X: Array, metric: Metric) -> tuple[Indices, Indices]:
    """Return each distinct point's first row, in order, and each row's point."""
    X = np.ascontiguousarray(features_in_use(X, metric))
    as_bytes = X.view(f"V{X[0].nbytes}").ravel()  # far quicker than unique(axis=0)
    _, firsts, groups = np.unique(as_bytes, return_index=True, return_inverse=True)
    order = firsts.argsort()
    return firsts[order], order.argsort()[groups]


def _copies_per_row(X: Array, metric: Metric) -> float:
    """Estimate how many other rows equal the average row, from a small sample."""
    n = len(X)
    size = min(n, 2 * math.isqrt(n))
    sample = X[np.random.default_rng(0).choice(n, size, replace=False)]
    counts = np.bincount(_groups(sample, metric)[1])
    equal_pairs = int(counts @ (counts - 1))
    return n * equal_pairs / size**2


class Copies:
    """A search over the distinct points of X, and the rows that hold each of them.

    The points keep the order of their first rows. So a point that is not among the
    k nearest has k rows ahead of all its own, and none of those need be looked at.
    """

    def __init__(
        self, build: Callable[[Array, Metric], Finder], X: Array, metric: Metric
    ) -> None:
        firsts, groups = _groups(X, metric)
        self.metric = metric
        self.distinct = build(X[firsts], metric)
        self.rows = groups.argsort(kind="stable")  # point by point, earliest row first
        self.counts = np.bincount(groups)
        self.starts = self.counts.cumsum() - self.counts

    def nearest(self, Q: Array, k: int) -> tuple[Array, Indices, int]:
        """Return what `linear_search` would, and the number of distances computed."""
        firsts, groups = _groups(Q, self.metric)  # the queries repeat too
        D, points, work = self.distinct.nearest(Q[firsts], min(k, len(self.counts)))
        distances = np.empty((len(D), k))
        indices = np.empty((len(D), k), np.intp)
        for block in blocks(len(D), min(k * points.shape[1], len(self.rows))):
            distances[block], indices[block] = self._rows(D[block], points[block], k)
        return distances[groups], indices[groups], work

    def _rows(self, D: Array, points: Indices, k: int) -> tuple[Array, Indices]:
        """Turn each query's nearest points, at distances D, into its k nearest rows."""
        counts = self.counts[points]
        # The rows of nearer points come first. Those of tied points may interleave.
        is_farther = np.diff(D, axis=1, prepend=-1) > 0
        before = counts.cumsum(axis=1) - counts
        nearer = np.maximum.accumulate(np.where(is_farther, before, 0), axis=1)
        taken = np.clip(k - nearer, 0, counts)
        rows = self.rows[ranges(self.starts[points].ravel(), taken.ravel())]
        queries = np.arange(len(D)).repeat(taken.sum(axis=1))
        distances = D.repeat(taken.ravel())
        order = np.lexsort((rows, distances, queries))
        firsts = queries.searchsorted(np.arange(len(D)))
        best = order[firsts[:, None] + np.arange(k)]
        return distances[best], rows[best]
