"""`lsh_search` for many queries at once, with buckets widened to hold k points."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from coursekit._base.blocks import BLOCK, blocks
from coursekit._base.types import Array, Indices
from coursekit.neighbors._lsh_crowds import Crowds
from coursekit.neighbors._select import measure_candidates, ranges
from coursekit.neighbors.metrics import Metric

MOST_BITS = 40  # a key and its table's number share one 64-bit integer
CROWD = 0.25  # buckets that add up to this share of the points are not listed


def _runs(sizes: Indices, budget: int) -> Iterator[slice]:
    """Cut a list of sizes into runs, each within one item of the budget."""
    cuts = np.flatnonzero(np.diff(sizes.cumsum() // budget)) + 1
    return (slice(a, b) for a, b in pairwise([0, *cuts.tolist(), len(sizes)]))


class SortedTables:
    """All hash tables as one array of row numbers, sorted by table and then by key.

    A bucket is a slice of that array. So is a bucket with its last bits ignored.
    """

    def __init__(
        self, X: Array, hash: Callable[[Array], NDArray[np.bool_]], metric: Metric
    ) -> None:
        self.points = X
        self.hash = hash
        self.metric = metric
        _, self.tables, self.bits = hash(X[:1]).shape
        self.rough = X.astype(np.float32)
        self.half_squares = np.einsum("ij,ij->i", X, X).astype(np.float32) / 2
        self.rows = np.empty(self.tables * len(X), np.min_scalar_type(-len(X)))
        keys = []
        starts = []
        for t, column in enumerate(self._keys(X).T):
            order = column.argsort()
            self.rows[t * len(X) : (t + 1) * len(X)] = order
            ordered = column[order]
            first = np.flatnonzero(np.diff(ordered, prepend=-1))
            keys.append(ordered[first])
            starts.append(first + t * len(X))
        self.keys = np.concatenate(keys)
        self.starts = np.concatenate([*starts, [len(self.rows)]])

    def _keys(self, X: Array) -> NDArray[np.int64]:
        """Return each row's key in each table, with the table's number in front."""
        keys = np.empty((len(X), self.tables), np.int64)
        powers = 2.0 ** np.arange(self.bits)[::-1]
        for block in blocks(len(X), self.tables * self.bits, BLOCK):
            bits = self.hash(X[block]).reshape(-1, self.bits)
            keys[block] = (bits @ powers).reshape(-1, self.tables)
        keys += np.arange(self.tables, dtype=np.int64) << self.bits
        return keys

    def _buckets(
        self, keys: NDArray[np.int64], ignored: int
    ) -> tuple[Indices, Indices]:
        """Return the starts and the ends of the keys' buckets in `rows`."""
        order = keys.argsort(axis=None)  # searching in order is kind to the cache
        lowest = (keys.ravel()[order] >> ignored) << ignored
        starts, ends = np.empty((2, keys.size), np.intp)
        starts[order] = self.starts[self.keys.searchsorted(lowest)]
        ends[order] = self.starts[self.keys.searchsorted(lowest + (1 << ignored))]
        return starts.reshape(keys.shape), ends.reshape(keys.shape)

    def _members(self, starts: Indices, sizes: Indices) -> tuple[Indices, Indices]:
        """Return each query's distinct candidates, end to end, and their bounds."""
        n, m = len(self.points), len(starts)
        totals = sizes.sum(axis=1)
        places = ranges(starts.ravel(), sizes.ravel())
        # One sort of query * n + row brings every query's repeats together.
        offsets = np.arange(m + 1, dtype=np.int32 if m * n < 2**31 else np.int64) * n
        pairs = np.repeat(offsets[:-1], totals) + self.rows.take(places)
        pairs.sort()
        pairs = pairs.compress(np.diff(pairs, prepend=offsets[:1] - 1) != 0)
        bounds = pairs.searchsorted(offsets)
        firsts = np.repeat(offsets[:-1], np.diff(bounds))
        return np.subtract(pairs, firsts, dtype=np.intp), bounds

    @cached_property
    def _crowds(self) -> Crowds:
        return Crowds(self.points, self.metric, self.rows)

    def _in_buckets(
        self, Q: Array, k: int, starts: Indices, sizes: Indices
    ) -> Iterator[tuple[int, int, Indices]]:
        """Yield each query's number, how many candidates it has, and those to rank."""
        totals = sizes.sum(axis=1, dtype=np.int64)
        crowded = totals > CROWD * len(self.points)
        few = np.flatnonzero(~crowded)
        for run in _runs(totals[few], BLOCK // 4):
            rows, bounds = self._members(starts[few[run]], sizes[few[run]])
            for i, (first, end) in zip(few[run].tolist(), pairwise(bounds.tolist())):
                yield i, end - first, rows[first:end]
        if crowded.any():
            found = self._crowds.shortlists(
                Q[crowded], k, starts[crowded], sizes[crowded]
            )
            for i, (count, rows) in zip(np.flatnonzero(crowded).tolist(), found):
                yield i, count, rows

    def _candidates(self, Q: Array, k: int) -> Iterator[tuple[int, int, Indices]]:
        """Yield what `_in_buckets` does, from buckets widened to hold k points."""
        keys = self._keys(Q)
        waiting = np.arange(len(Q))
        for ignored in range(self.bits + 1):
            starts, ends = self._buckets(keys[waiting], ignored)
            short = []
            for i, count, rows in self._in_buckets(
                Q[waiting], k, starts, ends - starts
            ):
                if count >= k:
                    yield waiting[i], count, rows
                else:
                    short.append(i)
            if not short:
                return
            waiting = waiting[short]

    def _shortlists(self, Q: Array, k: int) -> tuple[list[Indices], int]:
        """Drop the candidates that are, beyond rounding error, not among the k best.

        Every metric that can be hashed ranks as x · q − ½ x · x does, best highest.
        """
        d = Q.shape[1]
        step = max(1, BLOCK // 2 // d)
        squares = np.einsum("ij,ij->i", Q, Q) / 2 + float(self.half_squares.max())
        slack = (squares * (d + 8) * 2.0**-22).astype(np.float32)
        rough = Q.astype(np.float32)
        work = 0
        shortlists = [np.empty(0, np.intp)] * len(Q)
        for i, count, rows in self._candidates(Q, k):
            work += count
            if len(rows) == k:
                shortlists[i] = rows
                continue
            losses = self.half_squares.take(rows)
            for j in range(0, len(rows), step):
                block = self.rough.take(rows[j : j + step], axis=0)
                losses[j : j + step] -= block.dot(rough[i])
            ranked = losses.copy()
            ranked.partition(k - 1)
            shortlists[i] = rows[losses <= ranked[k - 1] + slack[i]]
            if len(shortlists[i]) > 2 * k:  # settle many near ties, to save memory
                exact = self.metric.pairwise(Q[[i]], self.points[shortlists[i]])[0]
                shortlists[i] = shortlists[i][exact.argsort(kind="stable")[:k]]
        return shortlists, work

    def nearest(self, Q: Array, k: int) -> tuple[Array, Indices, int]:
        """Return distances, indices and the number of candidates measured."""
        distances = np.empty((len(Q), k))
        indices = np.empty((len(Q), k), np.intp)
        work = 0
        for part in blocks(len(Q), max(k, self.tables, Q.shape[1] // 4), BLOCK):
            shortlists, measured = self._shortlists(Q[part], k)
            counts = [len(shortlist) for shortlist in shortlists]
            queries = np.repeat(np.arange(len(shortlists)), counts)
            distances[part], indices[part] = measure_candidates(
                self.points, Q[part], k, self.metric, queries, np.hstack(shortlists)
            )
            work += measured
        return distances, indices, work
