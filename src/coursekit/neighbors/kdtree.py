"""The k-d tree as a search, which can also tell each step that it takes."""

from functools import cached_property, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_matrix, as_numbers, check_shape
from coursekit._base.checks import check_count, check_k
from coursekit._base.limits import check_size
from coursekit._base.types import Array, Indices
from coursekit.neighbors._copies import skipping_copies
from coursekit.neighbors._kdtree_batch import FlatTree
from coursekit.neighbors.branch_and_bound import (
    Best,
    Node,
    grow,
    out_of_range,
    tree_search,
)
from coursekit.neighbors.metrics import BOX_METRICS, Metric, MetricLike
from coursekit.neighbors.search import Search


class Step(NamedTuple):
    """What a search did at a node, and the best (distance, row) pairs after that."""

    action: str  # "enter", "measure" or "skip"
    node: Node
    best: Best


def trace_search(
    X: Array, root: Node, q: Array, k: int, metric: Metric, bound: bool = True
) -> list[Step]:
    """Visit the nodes in the order of the plain search, and return every step."""
    steps = []
    waiting = [root]
    best: Best = []
    while waiting:
        node = waiting.pop()
        if bound and out_of_range(node, q, k, metric, best):
            steps.append(Step("skip", node, best))
        elif node.children:
            steps.append(Step("enter", node, best))
            left, right = node.children
            near, far = (left, right) if q[node.feature] <= node.cut else (right, left)
            waiting += [far, near]  # the last is visited first
        else:
            best = tree_search(X, node, q, k, metric, best)
            steps.append(Step("measure", node, best))
    return steps


class KDTree(Search):
    """Exact search that skips whole boxes of points. It pays with few features.

    `query` moves many queries down the tree together, and `trace` follows one, step by
    step. Both find the same neighbors. `n_distances` counts distances to points, not
    to boxes; `query` measures some twice, and where many rows are copies of others,
    it measures each distinct point in place of its rows.

    Parameters
    ----------
    X : array of shape (n, d)
    metric : "euclidean", "manhattan", "chebyshev", a `Minkowski` or `ScaledEuclidean`
    leaf_size : int
        A box with more points than this is split.

    Examples
    --------
    >>> tree = KDTree([0, 10, 3, 12], leaf_size=1)
    >>> tree.query([4], k=2)
    (array([[1., 4.]]), array([[2, 0]]))
    """

    _metrics = BOX_METRICS

    def __init__(
        self, X: ArrayLike, *, metric: MetricLike = "euclidean", leaf_size: int = 16
    ) -> None:
        super().__init__(X, metric=metric)
        self.leaf_size = check_count("leaf_size", leaf_size)
        build = partial(FlatTree, leaf_size=self.leaf_size)
        self._flat = skipping_copies(build, self.points, self.metric)

    @cached_property
    def root(self) -> Node:
        """The tree as linked nodes, grown on first use. Its box just holds the data."""
        X = self.points
        whole = Node(np.arange(len(X)), X.min(axis=0), X.max(axis=0), level=0)
        return grow(X, whole, self.leaf_size)

    def trace(self, q: ArrayLike, k: int = 1, *, bound: bool = True) -> list[Step]:
        """Search for one query as `tree_search` does, and return every step.

        Parameters
        ----------
        q : array of shape (d,)
        k : int
        bound : bool
            If false, no box is skipped.

        Returns
        -------
        list of (action, node, best)

        Examples
        --------
        >>> steps = KDTree([0, 10, 3, 12], leaf_size=1).trace([4])
        >>> [step.action for step in steps]
        ['enter', 'enter', 'measure', 'skip', 'skip']
        >>> steps[-1].best
        [(1.0, 2)]
        """
        X = self.points
        point = as_numbers(q, "q")
        check_shape(point, point.ndim < 2 or len(point) == 1, "q", "Pass one point.")
        point = as_matrix(point.reshape(1, -1), "q", X.shape[1])[0]
        k = check_k(k, len(X))
        leaves = (k if bound else len(X)) // self.leaf_size  # it measures no fewer
        check_size(leaves * k, "entries in a trace")
        steps = trace_search(X, self.root, point, k, self.metric, bound)
        self.n_distances = sum(len(s.node.rows) for s in steps if s.action == "measure")
        return steps

    def _nearest(self, Q: Array, k: int) -> tuple[Array, Indices, int]:
        return self._flat.nearest(Q, k)
