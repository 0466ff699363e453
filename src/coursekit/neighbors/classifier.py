"""Classification by a vote among the nearest neighbors."""

from collections.abc import Iterator, Set
from dataclasses import KW_ONLY, dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.blocks import blocks, with_progress
from coursekit._base.checks import check_k, check_option
from coursekit._base.estimator import Classifier
from coursekit._base.limits import check_size
from coursekit._base.types import Array, Indices, Labels
from coursekit.neighbors.choose import SearchLike, build_search
from coursekit.neighbors.metrics import MetricLike, as_metric
from coursekit.neighbors.weighting import weigh

BLOCK = 2**21  # neighbors in memory at once
TIE = 1e-14  # shares this close differ only by rounding, like 1 and 1/2 + 1/3 + 1/6


def vote(classes: Indices, weights: Array, n_classes: int) -> Array:
    """Return each class's fraction of the vote. Row i lists query i's neighbors."""
    votes = np.zeros((len(classes), n_classes))
    queries = np.arange(len(classes))
    for neighbor_class, weight in zip(classes.T, weights.T):  # nearest first
        votes[queries, neighbor_class] += weight
    return votes / votes.sum(axis=1, keepdims=True)


@dataclass(repr=False, eq=False)
class KNNClassifier(Classifier):
    """Predict the label that is most common among the k nearest training points.

    Parameters
    ----------
    k : int
    metric : name, metric object or function, as in `pairwise_distances`
    weighting : "uniform" or "distance"
        With "distance", a neighbor at distance D has 1 / D votes.
    ties : "lowest" or "nearest"
        A tied vote goes to the lowest label, or to the tied class with the nearest
        member.
    search : "auto", "linear", "kdtree" or a search class
        "auto" picks the faster exact search. A class, or any function like one, is
        called as `search(X, metric=metric)`.

    Attributes
    ----------
    classes_ : array of shape (c,), the sorted labels
    search_ : the search over the training points

    Examples
    --------
    >>> KNNClassifier().fit([0, 5], ["ox", "zebra"]).predict([4]).tolist()
    ['zebra']
    """

    k: int = 1
    _: KW_ONLY
    metric: MetricLike = "euclidean"
    weighting: str = "uniform"
    ties: str = "lowest"
    search: SearchLike = "auto"

    def _apply_options(self, changed: Set[str]) -> None:
        super()._apply_options(changed & {"metric", "search"})  # only these shape `fit`
        self._check_options(len(self._class_of_row))

    def _check_options(self, n: int) -> None:
        check_k(self.k, n)
        check_option("weighting", self.weighting, ["uniform", "distance"])
        check_option("ties", self.ties, ["lowest", "nearest"])

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Store the points X, of shape (n, d), and their n labels y."""
        X = self._start_fit(X)
        y = self._read_labels(y, len(X))
        self._check_options(len(X))
        self.classes_, self._class_of_row = np.unique(y, return_inverse=True)
        self.search_ = build_search(self.search, X, self.metric)
        return self._finish_fit()

    def _polls(self, Q: Array) -> Iterator[tuple[Array, Indices]]:
        """Yield the classes' shares and the neighbors' classes, for blocks of rows."""
        as_metric(self.metric).prepare(Q)  # names a bad row by its place in X
        parts = blocks(len(Q), max(int(self.k), len(self.classes_)), BLOCK)
        for block in with_progress(parts, "Predicting"):
            distances, rows = self.search_.query(Q[block], self.k)
            classes = self._class_of_row[rows]
            weights = weigh(distances, self.weighting)
            yield vote(classes, weights, len(self.classes_)), classes

    def _winners(self, shares: Array, classes: Indices) -> Indices:
        leading = shares >= shares.max(axis=1, keepdims=True) - TIE
        if self.ties == "lowest":
            return leading.argmax(axis=1)
        queries = np.arange(len(classes))
        nearest_leader = leading[queries[:, None], classes].argmax(axis=1)
        return classes[queries, nearest_leader]

    def predict_proba(self, X: ArrayLike) -> Array:
        """Return each class's fraction of the vote, of shape (len(X), c)."""
        Q = self._read_queries(X)
        check_size(len(Q) * len(self.classes_), "class probabilities")
        return np.vstack([shares for shares, _ in self._polls(Q)])

    def predict(self, X: ArrayLike) -> Labels:
        """Return the winning label for each row of X."""
        Q = self._read_queries(X)
        winners = [self._winners(shares, classes) for shares, classes in self._polls(Q)]
        return self.classes_[np.concatenate(winners)]
