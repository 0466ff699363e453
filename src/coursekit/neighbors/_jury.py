"""Choose the rows whose leave-one-out errors judge a width.

On large data a sample of them is enough. Each is still predicted from all the other
rows, because the best width shrinks as the data grows.
"""

from typing import NamedTuple

import numpy as np

from coursekit._base.limits import check_size
from coursekit._base.types import Array, Indices
from coursekit.neighbors._repeats import ranks
from coursekit.neighbors.metrics import FunctionMetric, Metric
from coursekit.neighbors.search import LinearSearch

PAIRS = 40_000_000  # of a row and a neighbor, to try one width for an average
FEWEST = 1000  # rows in a jury, whatever they cost
LANDMARKS = 256
CALL = 10_000  # products that take as long as calling a metric written in Python


class Jury(NamedTuple):
    """Some rows, and the fraction of the data that each stands for."""

    rows: Indices
    shares: Array


def jury_size(X: Array, metric: Metric, k: int | None = None, terms: int = 1) -> int:
    """Return how many rows to score, refusing a search that would take too long."""
    n, d = X.shape
    # A fit from k neighbors takes longer for each, but one search serves all widths.
    neighbors = n if k is None else min(n, 10 * k + n // 16)
    per_distance = CALL if isinstance(metric, FunctionMetric) else d
    per_row = neighbors * (terms + per_distance // 100)
    size = min(n, max(FEWEST, PAIRS // per_row))
    per_fit = max(k or n, terms) * (terms + 5) ** 2
    check_size(size * (neighbors * per_distance + per_fit), "products to try one width")
    return size


def shuffled(X: Array, y: Array) -> Indices:
    """Return the rows in a random order that depends only on their values."""
    order = np.argsort(ranks(np.column_stack([X, y])), kind="stable")
    return np.random.default_rng(0).permutation(order)


def choose_jury(X: Array, y: Array, metric: Metric, size: int) -> Jury:
    """Return at most `size` rows, or all of them if there are no more."""
    n = len(X)
    if size >= n:
        return Jury(np.arange(n), np.full(n, 1 / n))
    order = shuffled(X, y)
    # A narrow width fails first at lonely rows, so half of the seats go by loneliness.
    landmarks = LinearSearch(X[order[:LANDMARKS]], metric=metric)
    loneliness = landmarks.query(X[order])[0][:, 0]
    claims = loneliness + (loneliness.mean() or 1)
    ends = claims.cumsum()
    seats = (np.arange(size) + 0.5) / size * ends[-1]
    chosen, n_seats = np.unique(ends.searchsorted(seats), return_counts=True)
    shares = n_seats / claims[chosen]
    return Jury(order[chosen], shares / shares.sum())
