"""What every search shares, and the simplest one: measure every point."""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_matrix, check_columns, column_names
from coursekit._base.checks import check_k
from coursekit._base.limits import check_size
from coursekit._base.types import Array, Indices
from coursekit.neighbors._copies import Finder
from coursekit.neighbors._screen import linear_finder
from coursekit.neighbors.metrics import METRICS, Metric, MetricLike, as_metric

OPTIONS = "metric", "leaf_size", "bits", "tables"  # a search is built around these


def linear_search(X: Array, q: Array, k: int, metric: Metric) -> tuple[Array, Indices]:
    """Return the distances and row numbers of the k rows of X nearest to q."""
    distances = metric.between(X, q)
    nearest = np.argsort(distances, kind="stable")[:k]  # ties go to the earlier row
    return distances[nearest], nearest


def _name(metric: object) -> str:
    """Return a metric, or its class, as a user would pass it."""
    for name, named in METRICS.items():
        if metric is type(named):
            return repr(name)
    return getattr(metric, "__name__", repr(metric))


class Search:
    """Stored points that can be asked for those nearest to a query."""

    _metrics: tuple[type[Metric], ...] = ()  # the only ones it can use, if not all

    def __init__(self, X: ArrayLike, *, metric: MetricLike = "euclidean") -> None:
        self.metric = as_metric(metric)
        if self._metrics and type(self.metric) not in self._metrics:
            choices = " or ".join(_name(kind) for kind in self._metrics)
            raise ValueError(
                f"{type(self).__name__} cannot search by metric={_name(metric)}. Pass "
                f"metric={choices}, or use LinearSearch."
            )
        self.points = self.metric.prepare(as_matrix(X))
        self.n_distances = 0
        self._columns = column_names(X)

    def __setattr__(self, name: str, value: object) -> None:
        if name in OPTIONS and name in vars(self):
            kind = type(self).__name__
            raise ValueError(
                f"This {kind} is already built, so its {name} cannot change. "
                f"Make a new one with {kind}(X, {name}=...)."
            )
        super().__setattr__(name, value)

    def query(self, Q: ArrayLike, k: int = 1) -> tuple[Array, Indices]:
        """Find the k stored points nearest to each row of Q.

        Afterward `n_distances` holds the number of distances that this call computed.

        Parameters
        ----------
        Q : array of shape (m, d)
        k : int

        Returns
        -------
        distances, indices : arrays of shape (m, k)
            Nearest first. Equal distances go to the earlier row.
        """
        check_columns(Q, "Q", self._columns, "Pass Q[X.columns].")
        Q = self.metric.prepare(as_matrix(Q, "Q", self.points.shape[1]), "Q")
        k = check_k(k, len(self.points))
        check_size(len(Q) * k, "neighbors to return")
        distances, indices, self.n_distances = self._nearest(Q, k)
        return distances, indices

    def _nearest(self, Q: Array, k: int) -> tuple[Array, Indices, int]:
        """Answer checked queries, and count the distances computed."""
        raise NotImplementedError


class LinearSearch(Search):
    """Exact search that compares each query with every stored point.

    It gives the answers of `linear_search`, for many queries at once. Where many rows
    are copies of others, it measures each distinct point once.

    Parameters
    ----------
    X : array of shape (n, d)
    metric : name, metric object or function, as in `pairwise_distances`

    Examples
    --------
    >>> search = LinearSearch([0, 10, 3])
    >>> search.query([4], k=2)
    (array([[1., 4.]]), array([[2, 0]]))
    >>> search.n_distances
    3
    """

    @cached_property
    def _finder(self) -> Finder:
        return linear_finder(self.points, self.metric)

    def _nearest(self, Q: Array, k: int) -> tuple[Array, Indices, int]:
        return self._finder.nearest(Q, k)
