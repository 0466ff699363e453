"""Turn an estimator's `search` option into a search over its training points."""

import math
from collections.abc import Callable
from typing import TypeAlias

from coursekit._base.checks import check_option
from coursekit._base.types import Array
from coursekit.neighbors._screen import can_screen
from coursekit.neighbors.kdtree import KDTree
from coursekit.neighbors.metrics import BOX_METRICS, Metric, MetricLike, as_metric
from coursekit.neighbors.search import LinearSearch, Search

SearchLike: TypeAlias = str | Callable[..., Search]


def tree_is_faster(n: int, d: int, metric: Metric) -> bool:
    """Guess whether a k-d tree beats linear search on n points of d features.

    The thresholds follow the sizes at which the two took equally long, on Gaussian
    points with k = 5. Where a matrix product can screen the points, linear search
    is far harder to beat.
    """
    if type(metric) not in BOX_METRICS:
        return False
    if can_screen(metric, d):
        return d <= math.log(n / 200, 2.4)  # n ≥ 200 × 2.4^d
    return n >= 100 and d <= math.log2(n)


def build_search(search: SearchLike, X: Array, metric: MetricLike) -> Search:
    """Return the named search over X, or call `search(X, metric=metric)`."""
    if callable(search):
        return search(X, metric=metric)
    check_option("search", search, ["auto", "linear", "kdtree"])
    if search == "auto" and tree_is_faster(len(X), X.shape[1], as_metric(metric)):
        search = "kdtree"
    if search == "kdtree":
        return KDTree(X, metric=metric)
    return LinearSearch(X, metric=metric)
