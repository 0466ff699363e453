"""Locality-sensitive hashing in plain form: measure only the query's buckets."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from coursekit._base.types import Array, Indices
from coursekit.neighbors.metrics import Metric
from coursekit.neighbors.search import linear_search

Bits: TypeAlias = NDArray[np.bool_]
Table: TypeAlias = dict[tuple[bool, ...], list[int]]


def position_bits(X: Array, positions: Indices) -> Bits:
    """Return h_j(x) = x_j for each row x and each position j, counted from 0."""
    return X[:, positions] == 1


def hyperplane_bits(X: Array, R: Array) -> Bits:
    """Return whether r · x ≥ 0, for each row x of X and each column r of R."""
    return np.tensordot(X, R, axes=1) >= 0  # X @ R, for an R with any number of axes


def build_tables(keys: Bits) -> list[Table]:
    """Put each point in one bucket of each table. keys[i, t] is its key in table t."""
    tables: list[Table] = [{} for _ in range(keys.shape[1])]
    for i, keys_of_point in enumerate(keys.tolist()):
        for table, key in zip(tables, keys_of_point):
            table.setdefault(tuple(key), []).append(i)
    return tables


def candidates(tables: list[Table], keys: Bits) -> list[int]:
    """Return the points that share a bucket with a query. keys[t] is its key."""
    found: set[int] = set()
    for table, key in zip(tables, keys):
        found.update(table.get(tuple(key), []))
    return sorted(found)


def lsh_search(
    X: Array, tables: list[Table], q: Array, keys: Bits, k: int, metric: Metric
) -> tuple[Array, Indices]:
    """Return the distances and row numbers of up to k candidates, nearest first."""
    rows = np.array(candidates(tables, keys), dtype=int)
    distances, nearest = linear_search(X[rows], q, k, metric)
    return distances, rows[nearest]
