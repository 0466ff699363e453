"""Regression from stored points: one learner with four choices, and its presets."""

import copy
import math
from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_targets, check_leave_one_out, check_values
from coursekit._base.blocks import blocks, with_progress
from coursekit._base.checks import check_count, check_k, check_option
from coursekit._base.estimator import Regressor
from coursekit._base.limits import check_size
from coursekit._base.types import Array, Indices
from coursekit.neighbors._batched_fit import BLOCK, fit_polynomials
from coursekit.neighbors._choose_width import learn_width, scaled_metric
from coursekit.neighbors._gaussian_shortcut import shortcut
from coursekit.neighbors._left_out import without
from coursekit.neighbors._repeats import originals
from coursekit.neighbors.choose import SearchLike, build_search
from coursekit.neighbors.metrics import MetricLike, as_metric
from coursekit.neighbors.weighting import KERNELS, weigh
from coursekit.neighbors.width import as_width

HIGHEST_DEGREE = 20  # beyond it, rounding cannot tell the powers apart


@dataclass(kw_only=True, repr=False, eq=False)
class MemoryRegressor(Regressor):
    """Fit a polynomial to the points around each query, by minimizing Σ wᵢ rᵢ².

    Four things make a memory-based learner: a metric, a number of neighbors, a
    weighting function and a local fit. They are this class's parameters.

    Parameters
    ----------
    metric : name, metric object or function, as in `pairwise_distances`
    k : int or None
        How many neighbors to look at. None is all of them.
    weighting : "uniform", "distance", "gaussian", "gaussian_squared" or "tricube"
        At distance D and width K, the weight is 1, 1 / D, exp(−D² / K²), the square of
        that, or (1 − D³ / K³)³ within K. The first two have no width.
    width : float, array of shape (d,), "auto", "per_feature" or None
        None is each query's distance to its k-th neighbor, and "auto" searches for
        the least leave-one-out error. An array gives each feature its own width,
        under the Euclidean metric; "per_feature" learns one with `descend_width`,
        for kernel regression only. With either, copies of a row count once, in the
        predictions too: see `leave_one_out`. Past a few thousand rows they score a
        fixed sample, each predicted from all the other rows.
    degree : int
        0 is a weighted average, 1 a line or plane, 2 a parabola, and so on.
    search : "auto", "linear", "kdtree" or a search class, as in `KNNClassifier`
        A tree or a class needs k.

    Attributes
    ----------
    width_ : float, array of shape (d,) or None, the width in use
    search_ : the search over the training points

    Notes
    -----
    Where the weighted points cannot settle every coefficient, the fit takes the lowest
    degree that does as well, and a direction that they leave open gets no slope.
    Points too light to survive rounding settle nothing: in one feature, weights below
    about 1e-14 of the others cannot bend a line, and below 1e-200 cannot tilt it. So
    under a Gaussian, a query very many widths from the data gets its nearest
    neighbor's target.

    Examples
    --------
    LOESS is a local line under tricube weights that reach to the k-th neighbor.

    >>> loess = MemoryRegressor(k=4, weighting="tricube", degree=1)
    >>> loess.fit([0, 1, 2, 3, 4], [1, 3, 5, 7, 9]).predict([0.5, 6])
    array([ 2., 13.])
    """

    metric: MetricLike = "euclidean"
    k: int | None = None
    weighting: str = "uniform"
    width: ArrayLike | None = None
    degree: int = 0
    search: SearchLike = "auto"

    # The model that answers, if learning the width found copies. It is no option.
    _without_copies: "MemoryRegressor | None" = field(default=None, init=False)

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Store the points X, of shape (n, d), and their n targets y."""
        self._X = self._start_fit(X)
        self._y = as_targets(y, len(self._X))
        self._apply_options()
        return self._finish_fit()

    def predict(self, X: ArrayLike) -> Array:
        """Return the prediction for each row of X, of shape (len(X),)."""
        Q = self._read_queries(X)
        predictions = (self._without_copies or self)._predict(Q)
        cause = f"only because degree={self.degree} overflows so far out. Lower it."
        check_values(predictions, np.isfinite(predictions), "The prediction", cause)
        return predictions

    def leave_one_out(self) -> Array:
        """Predict each training point from all the others, keeping the width fixed.

        A row that was entered several times counts once, or its copies would give
        its target away. Equal rows that chance explains, as when x and y both take
        few values, are separate observations and all count.

        Examples
        --------
        >>> KNNRegressor().fit([0, 1, 5], [10, 20, 30]).leave_one_out()
        array([20., 10., 20.])
        """
        self._check_fitted()
        check_leave_one_out(self._X)
        kept, position = originals(self._X, self._y)
        model = self
        if len(kept) < len(self._X):
            model = self._with(self._X[kept], self._y[kept], self.width_)
        return model._predict(model._X, np.arange(len(kept)))[position]

    def _with(self, X: Array, y: Array, width: float | Array | None) -> Self:
        """Return a model like this one, but with these points and this width."""
        model = copy.copy(self)
        model._X, model._y = X, y
        model._without_copies = None
        model._use_width(width)
        return model

    def _predict(
        self, Q: Array, own: Indices | None = None, counts: Array | None = None
    ) -> Array:
        """Find the neighbors, weigh them and fit.

        Query i may not use row `own[i]`, and row j stands for `counts[j]` points.
        """
        X, y, degree = self._X, self._y, int(self.degree)
        predictions = np.empty(len(Q))
        width = 1.0 if isinstance(self.width_, np.ndarray) else self.width_
        done, answers = shortcut(self, width, Q, own, counts)
        predictions[done] = answers
        todo = np.delete(np.arange(len(Q)), done)
        for block, distances, rows in self._neighbors(Q, todo, own):
            w = weigh(distances, self.weighting, width)
            if counts is not None:
                w *= counts[rows]
            predictions[block] = fit_polynomials(X, y, rows, Q[block], w, degree)
        return predictions

    def _neighbors(
        self, Q: Array, todo: Indices, own: Indices | None
    ) -> Iterator[tuple[Indices, Array, Indices]]:
        """Yield blocks of queries, each with its neighbors' distances and rows."""
        n = len(self._X)
        metric = self._metric
        points = metric.prepare(self._X) if self.k is None else self._X
        queries = metric.prepare(Q)  # names a bad row by its place in Q
        k = min(int(self.k or n), n)  # without its copies, the data can be smaller
        row_size = max(k, self._n_terms) * self._n_terms
        for part in with_progress(blocks(len(todo), row_size, BLOCK), "Predicting"):
            block = todo[part]
            if self.k is None:
                D = metric.pairwise(queries[block], points)
                rows = np.broadcast_to(np.arange(n), D.shape)
            else:
                wanted = k if own is None else min(k + 1, n)
                D, rows = self.search_.query(Q[block], wanted)
            if own is not None:
                D, rows = without(own[block], D, rows)
            yield block, D, rows

    def _apply_options(self, changed: Set[str] = frozenset()) -> None:
        """Set up the four choices. The model is its data, so any can change later."""
        self._check_options()
        self._without_copies = None
        if self.width is None:
            self._use_width(None)
        elif isinstance(self.width, str):
            self._learn_width()
        else:
            self._use_width(as_width(self.width, self._X.shape[1]))

    def _learn_width(self) -> None:
        as_metric(self.metric).prepare(self._X)  # names a bad row by its place in X
        kept, _ = originals(self._X, self._y)
        X, y = self._X[kept], self._y[kept]
        self._use_width(learn_width(self, X, y))
        if len(kept) < len(self._X):  # copies would crowd others out of the k neighbors
            self._without_copies = self._with(X, y, self.width_)

    def _use_width(self, width: float | Array | None) -> None:
        self.width_ = width
        metric = scaled_metric(self.metric, width)
        self._metric = as_metric(metric)
        self.search_ = build_search(self.search, self._X, metric)

    def _check_options(self) -> None:
        n, d = self._X.shape
        if self.k is not None:
            check_k(self.k, n)
        check_option("weighting", self.weighting, ["uniform", "distance", *KERNELS])
        degree = check_count("degree", self.degree, least=0)
        terms = math.comb(d + degree, d)
        self._n_terms = terms
        check_size(terms, "terms in a local fit")
        if degree > HIGHEST_DEGREE:
            raise ValueError(
                f"degree={degree} would be lost to rounding. "
                f"Use {HIGHEST_DEGREE} or less, with a narrower width if need be."
            )
        if self.width is not None and self.weighting not in KERNELS:
            raise ValueError(
                f"width={self.width!r} has no effect on {self.weighting} weights. "
                "Pass weighting='gaussian', or leave the width out."
            )
        if self.k is None and self.search not in ("auto", "linear"):
            raise ValueError(
                f"search={self.search!r} has no effect with k=None, which uses every "
                "point. Pass k, or leave the search out."
            )


class KNNRegressor(MemoryRegressor):
    """Predict the average target of the k nearest training points.

    Parameters
    ----------
    k : int
    metric : name, metric object or function, as in `pairwise_distances`
    weighting : "uniform" or "distance"
        With "distance", a neighbor at distance D has weight 1 / D.
    search : "auto", "linear", "kdtree" or a search class, as in `KNNClassifier`

    Examples
    --------
    >>> KNNRegressor(k=2).fit([0, 1, 5], [10, 20, 90]).predict([0.4])
    array([15.])
    """

    def __init__(
        self,
        k: int = 1,
        *,
        metric: MetricLike = "euclidean",
        weighting: str = "uniform",
        search: SearchLike = "auto",
    ) -> None:
        super().__init__(metric=metric, k=k, weighting=weighting, search=search)


class KernelRegressor(MemoryRegressor):
    """Predict the average of all targets, with weights w = exp(−D² / width²).

    Parameters
    ----------
    width : float, array of shape (d,), "auto" or "per_feature"
        "auto" searches for the least leave-one-out error. "per_feature" goes on by
        gradient descent to one width for each feature, which mutes irrelevant ones.
        See `MemoryRegressor` for copies of a row, and for large data.
    metric : name, metric object or function, as in `pairwise_distances`

    Attributes
    ----------
    width_ : float or array of shape (d,), the width in use

    Examples
    --------
    >>> KernelRegressor(width=1).fit([0, 1], [3, 7]).predict([0, 0.5, 50]).round(2)
    array([4.08, 5.  , 7.  ])
    """

    def __init__(
        self, width: ArrayLike = "auto", *, metric: MetricLike = "euclidean"
    ) -> None:
        super().__init__(metric=metric, weighting="gaussian", width=width)


class LocallyWeightedRegressor(MemoryRegressor):
    """Fit a polynomial around each query, minimizing Σ (w r)², w = exp(−D² / width²).

    The weight is squared along with the residual r, as in Guestrin's lecture. So at
    degree 0 this equals `KernelRegressor(width / √2)`.

    Parameters
    ----------
    width : float, array of shape (d,) or "auto"
        "auto" searches for the least leave-one-out error, as in `MemoryRegressor`.
    degree : int
        1 is a line or plane, 2 a parabola, and so on.
    metric : name, metric object or function, as in `pairwise_distances`

    Attributes
    ----------
    width_ : float or array of shape (d,), the width in use

    Examples
    --------
    >>> LocallyWeightedRegressor(width=2).fit([0, 1, 2], [1, 3, 5]).predict([0, 3])
    array([1., 7.])
    """

    def __init__(
        self,
        width: ArrayLike = "auto",
        *,
        degree: int = 1,
        metric: MetricLike = "euclidean",
    ) -> None:
        super().__init__(
            metric=metric, weighting="gaussian_squared", width=width, degree=degree
        )
