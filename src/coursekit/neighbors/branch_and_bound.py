"""The k-d tree in plain form: halve the points, then skip the halves out of range."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np

from coursekit._base.types import Array, Indices
from coursekit.neighbors.metrics import Metric

Best: TypeAlias = Sequence[tuple[float, int]]  # (distance, row), nearest first

ROUNDING = 1 + 1e-12  # a box on the very edge of the circle may hold a tie


@dataclass(eq=False)
class Node:
    """A box from corner `low` to corner `high`, and the rows of the points in it.

    Unless it is a leaf, it is split into two `children` where `feature` equals `cut`.
    """

    rows: Indices
    low: Array
    high: Array
    level: int
    feature: int = 0
    cut: float = math.nan
    children: list["Node"] = field(default_factory=list, repr=False)


def grow(X: Array, node: Node, leaf_size: int) -> Node:
    """Split a node at the median of one feature, and its halves at the next one's."""
    if len(node.rows) <= leaf_size:
        return node
    j = node.feature = node.level % X.shape[1]
    rows = node.rows[np.argsort(X[node.rows, j], kind="stable")]
    half = (len(rows) + 1) // 2
    node.cut = (X[rows[half - 1], j] + X[rows[half], j]) / 2
    left = Node(rows[:half], node.low.copy(), node.high.copy(), node.level + 1)
    right = Node(rows[half:], node.low.copy(), node.high.copy(), node.level + 1)
    left.high[j] = right.low[j] = node.cut
    node.children = [grow(X, left, leaf_size), grow(X, right, leaf_size)]
    return node


def out_of_range(node: Node, q: Array, k: int, metric: Metric, best: Best) -> bool:
    """Tell whether the circle through the k-th best point misses the node's box."""
    radius = best[-1][0] if len(best) == k else math.inf
    gap = metric.between(np.clip(q, node.low, node.high), q)
    return bool(gap > radius * ROUNDING)


def tree_search(
    X: Array, node: Node, q: Array, k: int, metric: Metric, best: Best = ()
) -> Best:
    """Return the k best (distance, row) pairs, from `best` and the points in `node`."""
    if out_of_range(node, q, k, metric, best):
        return best
    if not node.children:
        distances = metric.between(X[node.rows], q)
        return sorted([*best, *zip(distances.tolist(), node.rows.tolist())])[:k]
    left, right = node.children
    near, far = (left, right) if q[node.feature] <= node.cut else (right, left)
    best = tree_search(X, near, q, k, metric, best)
    return tree_search(X, far, q, k, metric, best)
