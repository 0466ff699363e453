"""Hashing's answers for queries whose buckets hold much of the data.

Listing such buckets, and fetching their points one by one, is far slower than a linear
search. So a bucket becomes a set with one bit for each point, and the nearest
candidates are picked from the nearest of all points.
"""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from coursekit._base.blocks import blocks
from coursekit._base.types import Array, Indices
from coursekit.neighbors._screen import linear_finder
from coursekit.neighbors._select import ranges
from coursekit.neighbors.metrics import Euclidean, Hamming, Metric

Packed: TypeAlias = NDArray[np.uint8]  # a set of points, eight to a byte

LARGE = 64  # a bucket with more than one in this many points is kept as a set
MARKS = 2**26  # queries × points in one block: 8 MB of sets


def _count(sets: Packed) -> Indices:
    return np.bitwise_count(sets.view(np.uint64)).sum(axis=1, dtype=np.intp)


class Crowds:
    """The points X, and `rows`, in which each bucket is a slice."""

    def __init__(self, X: Array, metric: Metric, rows: Indices) -> None:
        self.n = len(X)
        self.rows = rows
        self.sets: dict[tuple[int, int], Packed] = {}
        # On 0s and 1s the two rank alike, and only the Euclidean can be screened.
        self.linear = linear_finder(
            X, Euclidean() if type(metric) is Hamming else metric
        )

    def shortlists(
        self, Q: Array, k: int, starts: Indices, sizes: Indices
    ) -> Iterator[tuple[int, Indices]]:
        """Yield each query's count of candidates, and some that include the k best."""
        for block in blocks(len(Q), max(self.n, 64 * k), MARKS):
            unions = self._unions(starts[block], sizes[block])
            counts = _count(unions)
            enough = counts >= k
            spare = 0 if (counts == self.n).all() else k // 2 + 4  # for non-candidates
            nearest = np.zeros((len(unions), min(k + spare, self.n)), np.intp)
            if enough.any():
                found = self.linear.nearest(Q[block][enough], nearest.shape[1])
                nearest[enough] = found[1]
            holders = np.take_along_axis(unions, nearest // 8, axis=1)
            is_candidate = (holders >> (nearest % 8)) & 1 == 1
            for i, count in enumerate(counts.tolist()):
                rows = nearest[i, is_candidate[i]][:k]
                if count < k or len(rows) < k:
                    rows = np.flatnonzero(np.unpackbits(unions[i], bitorder="little"))
                yield count, rows

    def _unions(self, starts: Indices, sizes: Indices) -> Packed:
        """Return the set of each query's candidates."""
        large = sizes > self.n // LARGE
        keys = starts.astype(np.int64) * (self.n + 1) + sizes
        buckets, which = np.unique(np.where(large, keys, 0), return_inverse=True)
        sets = np.stack([self._set(*divmod(b, self.n + 1)) for b in buckets.tolist()])
        unions = np.empty((len(starts), sets.shape[1]), np.uint8)
        for i, own in enumerate(which.reshape(starts.shape)):
            np.bitwise_or.reduce(sets[own[large[i]]], out=unions[i])
        small = np.where(large, 0, sizes)
        can_grow = small.any(axis=1) & (_count(unions) < self.n)
        for i in np.flatnonzero(can_grow).tolist():
            unions[i] |= self._pack(self.rows.take(ranges(starts[i], small[i])))
        return unions

    def _set(self, start: int, size: int) -> Packed:
        """Return a large bucket as a set, and remember it for later queries."""
        if (start, size) not in self.sets:
            if len(self.sets) * self.n > LARGE * len(self.rows):  # many were widened
                self.sets.clear()
            self.sets[start, size] = self._pack(self.rows[start : start + size])
        return self.sets[start, size]

    def _pack(self, rows: Indices) -> Packed:
        marks = np.zeros(self.n + -self.n % 64, bool)  # whole words are counted faster
        marks[rows.astype(np.intp)] = True
        return np.packbits(marks, bitorder="little")
