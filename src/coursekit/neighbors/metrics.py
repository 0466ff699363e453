"""Distance metrics: the first of a memory-based learner's four choices."""

from collections.abc import Callable
from numbers import Real
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_matrix, as_numbers, check_shape
from coursekit._base.blocks import BLOCK, blocks
from coursekit._base.checks import check_option, check_positive
from coursekit._base.limits import check_size
from coursekit._base.types import Array

SHORT = 32  # NumPy is slow along a last axis with fewer numbers


def length(v: Array) -> Array:
    """Return the Euclidean length along the last axis."""
    lengths = np.asarray(np.sqrt(np.einsum("...j,...j->...", v, v)))
    # Squares of extreme numbers underflow or overflow; hypot is slower but safe.
    unsafe = (lengths < 1e-140) | (lengths > 1e140)
    if unsafe.any():
        lengths[unsafe] = np.hypot.reduce(v[unsafe], axis=-1, initial=0.0)
    return lengths[()]


class Metric:
    """A distance between points.

    `prepare` checks rows and maps them to the space where they are compared.
    `between` measures prepared points along their last axis, and broadcasts.
    """

    def prepare(self, X: Array, name: str = "X") -> Array:
        return X

    def between(self, a: Array, b: Array) -> Array:
        raise NotImplementedError

    def pairwise(self, A: Array, B: Array) -> Array:
        """Return the table of distances between prepared rows, block by block."""
        D = np.empty((len(A), len(B)))
        for columns in blocks(len(B), B.shape[1], BLOCK):
            for rows in blocks(len(A), B.size, BLOCK):
                D[rows, columns] = self.between(A[rows, None], B[columns])
        return D

    def __repr__(self) -> str:
        public = (v for name, v in vars(self).items() if not name.startswith("_"))
        values = ", ".join(str(np.asarray(value).tolist()) for value in public)
        return f"{type(self).__name__}({values})"


class Euclidean(Metric):
    """The straight-line distance, L2."""

    def between(self, a: Array, b: Array) -> Array:
        return length(a - b)


class Manhattan(Metric):
    """The sum of absolute differences, L1."""

    def between(self, a: Array, b: Array) -> Array:
        return np.abs(a - b).sum(axis=-1)


class _InAnyOrder(Metric):
    """A metric whose result does not depend on the order of its operations."""

    def pairwise(self, A: Array, B: Array) -> Array:
        if B.shape[1] < SHORT and len(A) > 1:
            B = np.asfortranarray(B)  # so that it runs along the points instead
        return super().pairwise(A, B)


class Chebyshev(_InAnyOrder):
    """The largest absolute difference, L∞."""

    def between(self, a: Array, b: Array) -> Array:
        return np.abs(a - b).max(axis=-1)


class Hamming(_InAnyOrder):
    """The number of positions that differ."""

    def between(self, a: Array, b: Array) -> Array:
        return (a != b).sum(axis=-1, dtype=np.float64)


class Minkowski(Metric):
    """The Lp distance, ``(Σ |aⱼ − bⱼ|^p)^(1/p)``.

    Parameters
    ----------
    p : float
        At least 1, or infinite. Below 1 the triangle inequality fails.

    Examples
    --------
    >>> pairwise_distances([[0, 0]], [[3, 4]], Minkowski(800))
    array([[4.]])
    """

    def __init__(self, p: float) -> None:
        self.p = p if p == np.inf else check_positive("p", p)
        if self.p < 1:
            raise ValueError(f"p={p} does not give a metric. Use p ≥ 1.")

    def between(self, a: Array, b: Array) -> Array:
        gaps = np.abs(a - b)
        # In units of a power of two above the largest gap, nothing overflows and
        # nothing is rounded. A huge p needs the largest gap itself, or all underflows.
        largest = gaps.max(axis=-1, keepdims=True)
        unit = np.ldexp(1.0, np.frexp(largest)[1]) if self.p <= 100 else largest
        ratios = gaps / np.where(largest > 0, unit, 1)
        return unit[..., 0] * (ratios**self.p).sum(axis=-1) ** (1 / self.p)


def _check_features(expected: int, X: Array, name: str) -> Array:
    fix = f"That is {X.shape[1]} features, but the metric was made for {expected}."
    check_shape(X, X.shape[1] == expected, name, fix)
    return X


class ScaledEuclidean(Metric):
    """The distance √Σ sⱼ² (aⱼ − bⱼ)², in which feature j is stretched sⱼ times.

    Parameters
    ----------
    scales : array of shape (d,)
        The factors s. A zero ignores its feature.

    Examples
    --------
    >>> pairwise_distances([[0, 0]], [[1, 4]], ScaledEuclidean([3, 1]))
    array([[5.]])
    """

    def __init__(self, scales: ArrayLike) -> None:
        self.scales = as_numbers(scales, "scales")
        if self.scales.ndim != 1 or (self.scales < 0).any():
            raise ValueError(f"scales={scales!r} must be one factor ≥ 0 per feature.")

    def prepare(self, X: Array, name: str = "X") -> Array:
        return _check_features(len(self.scales), X, name)

    def between(self, a: Array, b: Array) -> Array:
        return length(self.scales * (a - b))


def _is_symmetric(M: Array) -> bool:
    if M.shape != M.T.shape:
        return False
    size = np.sqrt(np.abs(np.diag(M)))
    return bool((abs(M - M.T) <= 1e-6 * np.outer(size, size)).all())


def _is_positive_definite(M: Array) -> bool:
    # Cholesky alone would pass a singular matrix whenever rounding favors it.
    size = np.sqrt(np.diag(M).clip(0))
    units = np.outer(size, size)
    if not units.all() or (abs(M) > 2 * units).any():
        return False
    eigenvalues = np.linalg.eigvalsh((M + M.T) / 2 / units)
    return bool(eigenvalues[0] > 1e-15 * len(M) * eigenvalues[-1])


class Mahalanobis(Metric):
    """The distance √((a − b)ᵀ M (a − b)).

    Parameters
    ----------
    matrix : array of shape (d, d)
        M, symmetric and positive definite. The usual choice is the *inverse* of the
        data's covariance matrix.

    Examples
    --------
    >>> pairwise_distances([[0, 0]], [[1, 4]], Mahalanobis([[9, 0], [0, 1]]))
    array([[5.]])
    """

    def __init__(self, matrix: ArrayLike) -> None:
        M = as_matrix(matrix, "matrix")
        if not _is_symmetric(M):
            raise ValueError("matrix is not square and symmetric. Pass M equal to M.T.")
        if not _is_positive_definite(M):
            raise ValueError(
                "matrix is not positive definite: its smallest eigenvalue, "
                f"{np.linalg.eigvalsh(M)[0]:.3g}, is negative or within rounding of 0. "
                "Pass the inverse covariance of columns that do not repeat each other."
            )
        self.matrix = M
        self._root = np.linalg.cholesky((M + M.T) / 2)  # M = root @ root.T

    def prepare(self, X: Array, name: str = "X") -> Array:
        return _check_features(len(self.matrix), X, name)

    def between(self, a: Array, b: Array) -> Array:
        # Unlike @, einsum rounds alike in every shape, so equal distances stay equal.
        return length(np.einsum("...i,ij->...j", a - b, self._root))


class Angle(Metric):
    """The angle between two vectors, from 0 to π."""

    def prepare(self, X: Array, name: str = "X") -> Array:
        lengths = length(X)
        if not lengths.all():
            raise ValueError(
                f"{name} at row {lengths.argmin()} is a zero vector, which has no "
                "direction and so no angle. Drop the row or use another metric."
            )
        return X / lengths[:, None]

    def between(self, a: Array, b: Array) -> Array:
        # Equal to arccos(a · b) for unit vectors, but accurate at small angles too.
        return 2 * np.arctan2(length(a - b), length(a + b))


class Correlation(Metric):
    """One minus the correlation of two rows: 0 for the same shape, 2 for opposite."""

    def prepare(self, X: Array, name: str = "X") -> Array:
        ranges = np.ptp(X, axis=1)
        if not ranges.all():
            raise ValueError(
                f"{name} at row {ranges.argmin()} is constant, so it has no "
                "correlation with anything. Drop the row or use another metric."
            )
        centered = X - X[:, :1]  # first, so that a large offset cannot blur the mean
        centered -= centered.mean(axis=1, keepdims=True)
        return centered / length(centered)[:, None]

    def between(self, a: Array, b: Array) -> Array:
        return length(a - b) ** 2 / 2  # 1 − a · b, for unit vectors


class Rank(Correlation):
    """One minus Spearman's correlation: each row's values are replaced by ranks."""

    def prepare(self, X: Array, name: str = "X") -> Array:
        ranks = np.empty_like(X)
        for i, (row, ordered) in enumerate(zip(X, np.sort(X, axis=1))):
            below = ordered.searchsorted(row, "left")
            up_to = ordered.searchsorted(row, "right")
            ranks[i] = (below + 1 + up_to) / 2  # equal values share their mean rank
        return super().prepare(ranks, name)


class FunctionMetric(Metric):
    """A user's function of two flat arrays, called once for each pair."""

    def __init__(self, function: Callable[[Array, Array], float]) -> None:
        self.function = function

    def _measure(self, a: Array, b: Array) -> float:
        distance: object = self.function(a.copy(), b.copy())
        if isinstance(distance, np.ndarray | np.generic) and distance.ndim == 0:
            distance = distance.item()
        if not isinstance(distance, Real) or not 0 <= float(distance) < np.inf:
            raise ValueError(
                f"The metric returned {distance!r} for {a} and {b}. "
                "It must return one finite number, 0 or more."
            )
        return float(distance)

    def between(self, a: Array, b: Array) -> Array:
        return np.vectorize(self._measure, [float], signature="(d),(d)->()")(a, b)


MetricLike: TypeAlias = str | Metric | Callable[[Array, Array], float]

METRICS: dict[str, Metric] = {
    "euclidean": Euclidean(),
    "manhattan": Manhattan(),
    "chebyshev": Chebyshev(),
    "hamming": Hamming(),
    "angle": Angle(),
    "correlation": Correlation(),
    "rank": Rank(),
}
# Under these, the point of a box that is nearest to q is q clipped to the box.
BOX_METRICS = (Euclidean, Manhattan, Chebyshev, Minkowski, ScaledEuclidean)
# These rank prepared points as a Euclidean distance does.
EUCLIDEAN_METRICS = (Euclidean, ScaledEuclidean, Angle, Correlation, Rank)


def as_metric(metric: MetricLike) -> Metric:
    """Return the metric object for a name, a function or a metric object."""
    if isinstance(metric, Metric):
        return metric
    if isinstance(metric, type):
        raise ValueError(f"metric is a class. Pass {metric.__name__}(...) instead.")
    if callable(metric):
        return FunctionMetric(metric)
    check_option("metric", metric, METRICS)
    return METRICS[str(metric)]


def pairwise_distances(
    A: ArrayLike, B: ArrayLike, metric: MetricLike = "euclidean"
) -> Array:
    """Return the distance from every row of A to every row of B.

    Parameters
    ----------
    A : array of shape (m, d)
    B : array of shape (n, d)
    metric : name, metric object or function
        "euclidean", "manhattan", "chebyshev", "hamming" (a count), "angle" (in
        radians), "correlation" or "rank"; a `ScaledEuclidean`, `Minkowski` or
        `Mahalanobis`; or a function of two flat arrays.

    Returns
    -------
    array of shape (m, n)

    Examples
    --------
    >>> pairwise_distances([[0, 0]], [[3, 4], [1, 0]])
    array([[5., 1.]])
    """
    measure = as_metric(metric)
    A = as_matrix(A, "A")
    B = as_matrix(B, "B", A.shape[1])
    check_size(len(A) * len(B), "distances")
    return measure.pairwise(measure.prepare(A, "A"), measure.prepare(B, "B"))
