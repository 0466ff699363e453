"""Hart's condensing: keep only the points that 1-NN needs to label the others."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, overload

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_labels, as_matrix
from coursekit._base.types import Array, Indices, Labels, Seed
from coursekit.neighbors._condense_batch import cached_hart
from coursekit.neighbors.metrics import Metric, MetricLike, as_metric


class Visit(NamedTuple):
    """One step of Hart's rule."""

    pass_number: int
    row: int  # the point visited
    nearest: int  # its nearest kept point
    moved: bool  # whether that one had the wrong label
    kept: list[int]  # the kept rows afterward


def hart(X: Array, y: Labels, order: Sequence[int], metric: Metric) -> Iterator[Visit]:
    """Run Hart's rule on the rows in the given order, and yield every step."""
    kept = [order[0]]
    pass_number, changed = 0, True
    while changed:
        pass_number, changed = pass_number + 1, False
        for i in order:
            if i in kept:
                continue
            nearest = kept[metric.between(X[kept], X[i]).argmin()]
            wrong = bool(y[nearest] != y[i])
            if wrong:
                kept = sorted([*kept, i])  # so that a tie goes to the earlier row
                changed = True
            yield Visit(pass_number, i, nearest, wrong, kept)


@overload
def condense(
    X: ArrayLike,
    y: ArrayLike,
    *,
    shuffle: bool = ...,
    random_state: Seed = ...,
    metric: MetricLike = ...,
    return_n_distances: Literal[False] = ...,
) -> Indices: ...
@overload
def condense(
    X: ArrayLike,
    y: ArrayLike,
    *,
    shuffle: bool = ...,
    random_state: Seed = ...,
    metric: MetricLike = ...,
    return_n_distances: Literal[True],
) -> tuple[Indices, int]: ...
def condense(
    X: ArrayLike,
    y: ArrayLike,
    *,
    shuffle: bool = False,
    random_state: Seed = None,
    metric: MetricLike = "euclidean",
    return_n_distances: bool = False,
) -> Indices | tuple[Indices, int]:
    """Choose rows with which 1-NN labels every training point correctly (Hart, 1968).

    Keep the first point. Then keep each point that the kept ones misclassify, until a
    whole pass keeps none. The one exception to the promise is equal points with
    different labels, which no classifier can tell apart.

    Parameters
    ----------
    X : array of shape (n, d)
    y : array of shape (n,), the labels
    shuffle : bool
        Visit the points in a random order, not in row order.
    random_state : int, Generator or None
        Decides that order. It needs `shuffle`.
    metric : name, metric object or function, as in `pairwise_distances`
        Give the classifier the same one.
    return_n_distances : bool
        Also return the number of distances computed.

    Returns
    -------
    kept : array of row numbers, in increasing order
    n_distances : int, if asked for

    Examples
    --------
    >>> condense([0, 1, 10, 11, 20, 21], [0, 0, 1, 1, 2, 2])
    array([0, 2, 4])
    """
    X = as_matrix(X)
    _, classes = np.unique(as_labels(y, len(X)), return_inverse=True)
    order = np.arange(len(X))
    if shuffle:
        order = np.random.default_rng(random_state).permutation(len(X))
    elif random_state is not None:
        raise ValueError(
            "random_state has no effect on points that are visited in row order. "
            "Pass shuffle=True, or leave random_state out."
        )
    kept, n_distances = cached_hart(X, classes, order, as_metric(metric))
    return (kept, n_distances) if return_n_distances else kept
