"""Hashing as a search, which widens the buckets until they hold k points."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import check_values
from coursekit._base.checks import check_count
from coursekit._base.limits import check_size
from coursekit._base.types import Array, Indices, Seed
from coursekit.neighbors import metrics
from coursekit.neighbors._lsh_batch import MOST_BITS, SortedTables
from coursekit.neighbors.hashing import Bits, hyperplane_bits, position_bits
from coursekit.neighbors.metrics import MetricLike
from coursekit.neighbors.search import Search


class _LSH(Search):
    """What the two families share: all but the hash functions."""

    def __init__(
        self, X: ArrayLike, metric: MetricLike, bits: int, tables: int
    ) -> None:
        self.bits = check_count("bits", bits)
        self.tables = check_count("tables", tables)
        if self.bits > MOST_BITS:
            raise ValueError(f"bits={bits} is too many. Use {MOST_BITS} or fewer.")
        super().__init__(X, metric=metric)
        n, d = self.points.shape
        check_size(self.tables, "hash tables")
        check_size(self.tables * max(n, d * self.bits), "numbers in the hash tables")

    def _file_points(self, hash: partial[Bits]) -> None:
        self._sorted = SortedTables(self.points, hash, self.metric)

    def _nearest(self, Q: Array, k: int) -> tuple[Array, Indices, int]:
        return self._sorted.nearest(Q, k)


def _check_binary(X: Array, name: str) -> None:
    fix = f"Pass {name} > threshold, or encode categories with one_hot."
    check_values(X, (X == 0) | (X == 1), name, f"HammingLSH needs 0 or 1. {fix}")


class HammingLSH(_LSH):
    """Approximate search among rows of 0s and 1s, hashed by a few of their positions.

    Two rows at Hamming distance D agree in a random position with probability
    1 − D / d. Points that share a bucket with the query are ranked by their exact
    distances. If they are fewer than k, the keys' last bits are ignored one by one.

    Parameters
    ----------
    X : array of shape (n, d), of 0s and 1s
    metric : "hamming"
    bits : int, at most 40
        Positions in a key. More bits mean less work, and more missed neighbors.
    tables : int, at most 10,000
        More tables mean fewer missed neighbors, and more work and memory.
    random_state : int, Generator or None

    Attributes
    ----------
    positions : array of shape (tables, bits)
    n_distances : int
        The candidates of the last `query`: the distances that `lsh_search` measures.
        Where buckets hold much of the data, a linear search ranks them more quickly.

    Examples
    --------
    >>> search = HammingLSH([[0, 0, 1, 1], [1, 1, 0, 0]], bits=4, random_state=0)
    >>> search.query([[1, 1, 1, 0]])
    (array([[1.]]), array([[1]]))
    """

    _metrics = (metrics.Hamming,)

    def __init__(
        self,
        X: ArrayLike,
        *,
        metric: MetricLike = "hamming",
        bits: int = 32,
        tables: int = 64,
        random_state: Seed = None,
    ) -> None:
        super().__init__(X, metric, bits, tables)
        _check_binary(self.points, "X")
        rng = np.random.default_rng(random_state)
        d = self.points.shape[1]
        self.positions = rng.integers(d, size=(self.tables, self.bits))
        self._file_points(partial(position_bits, positions=self.positions))

    def _nearest(self, Q: Array, k: int) -> tuple[Array, Indices, int]:
        _check_binary(Q, "Q")
        return super()._nearest(Q, k)


class AngularLSH(_LSH):
    """Approximate search by angle, hashed by the sides of random hyperplanes.

    Two vectors at angle θ fall on the same side of one with probability 1 − θ / π.
    Points that share a bucket with the query are ranked by their exact distances. If
    they are fewer than k, the keys' last bits are ignored one by one.

    Parameters
    ----------
    X : array of shape (n, d)
    metric : "angle", "correlation" or "rank"
        The last two grow with the angle between centered rows, or centered ranks.
    bits : int, at most 40
        Hyperplanes in a key. More bits mean less work, and more missed neighbors.
        The defaults find 9 in 10 neighbors, or more, at angles up to 40°.
    tables : int, at most 10,000
        More tables mean fewer missed neighbors, and more work and memory.
    random_state : int, Generator or None

    Attributes
    ----------
    directions : array of shape (d, tables, bits), the hyperplanes' normals
    n_distances : int
        The candidates of the last `query`: the distances that `lsh_search` measures.
        Where buckets hold much of the data, a linear search ranks them more quickly.

    Examples
    --------
    >>> search = AngularLSH([[1, 0], [0, 1], [-1, 0]], random_state=0)
    >>> search.query([[1, 9]], k=2)[1]
    array([[1, 0]])
    """

    _metrics = (metrics.Angle, metrics.Correlation, metrics.Rank)

    def __init__(
        self,
        X: ArrayLike,
        *,
        metric: MetricLike = "angle",
        bits: int = 12,
        tables: int = 64,
        random_state: Seed = None,
    ) -> None:
        super().__init__(X, metric, bits, tables)
        rng = np.random.default_rng(random_state)
        d = self.points.shape[1]
        # Under a normal distribution no direction is favored.
        self.directions = rng.normal(size=(d, self.tables, self.bits))
        self._file_points(partial(hyperplane_bits, R=self.directions))
