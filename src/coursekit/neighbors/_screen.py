"""Linear search at the speed of a matrix product, with exactly the plain answers.

D² = |q|² + (|x|² − 2 q · x), and the bracket, the *score*, is one float32 product for
all pairs. It is too rough to rank by, but its error has a known bound. So it only
screens out points that cannot be among the k nearest; the metric measures the rest.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from coursekit._base.blocks import BLOCK, blocks
from coursekit._base.types import Array, Indices
from coursekit.neighbors._copies import Finder, skipping_copies
from coursekit.neighbors._select import measure_all, measure_candidates
from coursekit.neighbors.metrics import EUCLIDEAN_METRICS, Metric, ScaledEuclidean

TILE = 8192  # points in one product
SCORES = 2**21  # scores in one product: 8 MB
GROUP = 32  # at most this many points are ruled out by one comparison
FAR = 1e15  # in the screen's units; the square of more would strain a float32
RETRY = 16  # queries that are worth another screen


def can_screen(metric: Metric, d: int) -> bool:
    """Tell whether a screen is safe. With more features its bound says nothing."""
    return type(metric) in EUCLIDEAN_METRICS and d < 10**6


def linear_finder(X: Array, metric: Metric) -> Finder:
    """Return the fastest linear search among the prepared points X."""
    kind = Screen if can_screen(metric, X.shape[1]) else Unscreened
    return skipping_copies(kind, X, metric)


@dataclass(eq=False)
class Unscreened:
    """Points whose metric no product can stand in for."""

    points: Array
    metric: Metric

    def nearest(self, Q: Array, k: int) -> tuple[Array, Indices, int]:
        """Return what `linear_search` would, and the number of distances computed."""
        return *measure_all(self.points, Q, k, self.metric), len(Q) * len(self.points)


class Screen:
    """A centered, rescaled float32 copy of the points X, each with its |x|²."""

    def __init__(self, X: Array, metric: Metric, center: Array | None = None) -> None:
        n, d = X.shape
        self.points = X
        self.metric = metric
        if center is None:
            sample = np.sort(X[:: max(1, n // 64)], axis=0)
            center = sample[len(sample) // 2].copy()  # a median ignores outliers
        self.center = center
        scales = metric.scales if isinstance(metric, ScaledEuclidean) else 1.0
        reach = np.maximum(X.max(axis=0) - self.center, self.center - X.min(axis=0))
        self.factors = scales / max((scales * reach).max(), 1e-100)
        padding = -n % GROUP
        self.rough = np.zeros((n + padding, d + 1), np.float32)
        self.rough[n:, d] = 1e38  # rows that fill the last group never pass
        for block in blocks(n, d, BLOCK // 8):
            x = X[block] - self.center
            x *= self.factors
            self.rough[block, :d] = x
            self.rough[block, d] = np.einsum("ij,ij->i", x, x)

    def nearest(self, Q: Array, k: int) -> tuple[Array, Indices, int]:
        """Return what `linear_search` would, and the number of distances computed."""
        X, metric = self.points, self.metric
        if 4 * k > len(X):  # too few points could be ruled out
            return Unscreened(X, metric).nearest(Q, k)
        distances, indices = self._screened(Q, k)
        left = np.flatnonzero(np.isinf(distances[:, -1]))
        # A screen is sharpest at its center. A tight clump elsewhere needs its own.
        settled = len(left)
        while min(settled, len(left)) >= RETRY:
            screen = Screen(X, metric, center=Q[left[len(left) // 2]])
            distances[left], indices[left] = screen._screened(Q[left], k)
            unsettled = np.isinf(distances[left, -1])
            settled = int(np.count_nonzero(~unsettled))
            left = left[unsettled]
        distances[left], indices[left] = measure_all(X, Q[left], k, metric)
        return distances, indices, len(Q) * len(X)

    def _screened(self, Q: Array, k: int) -> tuple[Array, Indices]:
        """Search among the survivors. A query without any gets infinite distances."""
        X = self.points
        distances = np.empty((len(Q), k))
        indices = np.empty((len(Q), k), np.intp)
        tile = min(len(self.rough), max(TILE, GROUP * k))
        for block in blocks(len(Q), max(tile, X.shape[1]), SCORES):
            queries, rows = self._survivors(Q[block], k, tile)
            found = measure_candidates(X, Q[block], k, self.metric, queries, rows)
            distances[block], indices[block] = found
        return distances, indices

    def _survivors(self, Q: Array, k: int, tile: int) -> tuple[Indices, Indices]:
        """Return the pairs (query, row) that may be among the k nearest.

        A query that is too far away, or that too many points pass, gets none.
        """
        m, d = Q.shape
        with np.errstate(over="ignore"):
            q = (Q - self.center) * self.factors
            squares = np.einsum("ij,ij->i", q, q)
        active = squares < FAR**2
        q[~active] = 0
        squares[~active] = 0
        left = np.ones((d + 1, m), np.float32)
        left[:d] = -2 * q.T
        # The k smallest group minima belong to k points, so they bound the k-th score.
        group = _group_size(k, tile)
        best = np.empty((m, 0), np.float32)
        counts = np.zeros(m, np.intp)
        all_queries = []
        all_rows = []
        all_scores = []
        for start in range(0, len(self.rough), tile):
            scores = (self.rough[start : start + tile] @ left).reshape(group, -1)
            minima = scores.min(axis=0).reshape(-1, m)
            best = np.partition(np.hstack([best, minima.T]), k - 1, axis=1)[:, :k]
            limit = np.where(active, _limit(best[:, -1], squares, d), -np.inf)
            cells = np.flatnonzero(minima <= limit)
            members = scores.take(cells, axis=1)
            hits = np.flatnonzero(members <= limit[cells % m])
            member, cell = np.divmod(hits, max(1, len(cells)))
            place, queries = np.divmod(cells[cell], m)
            all_queries.append(queries)
            all_rows.append(start + member * len(minima) + place)
            all_scores.append(members.take(hits))
            counts += np.bincount(queries, minlength=m)
            active &= counts <= tile
        queries, rows = np.concatenate(all_queries), np.concatenate(all_rows)
        keep = active[queries] & (np.concatenate(all_scores) <= limit[queries])
        return queries[keep], rows[keep]


def _group_size(k: int, tile: int) -> int:
    """Return a power of two that still leaves a tile many more groups than k."""
    group = 1
    while group < GROUP and max(4 * group, 8) * group * k <= tile:
        group *= 2
    return group


def _limit(kth: NDArray[np.float32], squares: Array, d: int) -> NDArray[np.float32]:
    """Return the highest score of a true neighbor, if k points score at most `kth`.

    Rounding the inputs and summing d + 1 products, in any order, moves a score by less
    than γ (|q| + |x|)². As |x| ≤ |q| + D, that is at most γ (8 |q|² + 2 D²). The spare
    units in γ cover the float64 steps, the metric's own rounding and the final cast.
    """
    gamma = 1.1 * (d + 8) * 2.0**-24
    slack = 8 * gamma * squares + 1e-30  # the constant covers underflow
    radius_squared = (kth + squares + slack) / (1 - 2 * gamma)
    return (radius_squared * (1 + 2 * gamma) + slack - squares).astype(np.float32)
