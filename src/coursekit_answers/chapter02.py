"""Exercises of chapter 2, What is near?"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from numbers import Real

import numpy as np

from coursekit._base.types import Array
from coursekit.datasets import load_optdigits, load_penguins
from coursekit.evaluation import Standardizer
from coursekit.exercises.comparing import plain
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.neighbors import (
    KNNClassifier,
    Mahalanobis,
    ScaledEuclidean,
    pairwise_distances,
)
from coursekit_answers._bans import BEYOND_NUMPY

_M = np.array([[2, -1], [-1, 2]])
_METRICS = ("manhattan", "euclidean", "chebyshev")
# np.linalg also has an `outer` and a `trace`, but NumPy's own are allowed.
_LINALG = set(np.linalg.__all__) - set(np.__all__)


def _distances(X: Array, q: Array, M: Array) -> Array:
    return pairwise_distances(X, [q], Mahalanobis(M))[:, 0]


def _distance_cases() -> Iterator[tuple[Array, Array, Array]]:
    X = np.array([[1.0, 4.0], [2.0, 0.0], [1.0, 1.0]])
    yield X, np.zeros(2), np.diag([9.0, 1.0])
    yield X, np.array([1.0, 0.0]), np.array([[2.0, 1.0], [1.0, 2.0]])
    yield X, np.array([2.0, 0.0]), np.array([[0.5, -0.25], [-0.25, 0.25]])
    yield X[:2], np.array([2.0, 1.0]), np.array([[2.0, -1.0], [-1.0, 3.0]])
    yield np.array([[5.0]]), np.array([2.0]), np.array([[4.0]])
    yield X.astype(int), np.array([1, 0]), _M
    rng = np.random.default_rng(0)
    root = rng.normal(size=(4, 4))
    M = root @ root.T + np.eye(4)
    X = rng.normal(size=(6, 4))
    yield X, rng.normal(size=4), M
    for q in X:  # multiplied out, a squared distance of 0 may round to less than 0
        yield X, q, M


def _judge_scales(scales: object) -> str | None:
    scales = plain(scales)
    if not isinstance(scales, list) or len(scales) != 4:
        return "Give four scales in a list, one for each column."
    if not all(isinstance(s, Real) and 0 <= float(s) < np.inf for s in scales):
        return "Each scale must be a finite number, and not negative."
    X, y = load_penguins()
    X = Standardizer().fit_transform(X)
    D = pairwise_distances(X, X, ScaledEuclidean(scales))
    np.fill_diagonal(D, np.inf)
    right = np.sum(y[D.argmin(axis=1)] == y)
    if right >= 338:
        return None
    if np.ptp(scales) == 0 and np.any(scales):
        advice = "Equal scales keep the same neighbors: only their ratios matter."
    else:
        advice = "Use scales between 0.5 and 2, and let a loop try many lists."
    return f"These scales get {right} penguins right, and the goal is 338. {advice}"


def _pick(
    orders: dict[str, float], choose: Callable[[Array], np.intp] = np.argmin
) -> dict[str, str]:
    """Choose A, B or C by their distances under each named order p."""
    X = [[6, 0], [4, 4], [2, 5]]
    picked = {}
    for name, p in orders.items():
        distances = np.linalg.norm(X, p, axis=1)
        picked[name] = "ABC"[choose(distances)]
    return picked


def _to_c(M: Array = _M, power: float = 0.5) -> dict[str, float]:
    v = np.array([2, 5])
    return {"Mahalanobis to C": (v @ M @ v) ** power}


@cache
def _stuck_pixel(stored: bool = False) -> dict[str, float]:
    """Score each metric, with the fault in the new pictures, or the stored ones too."""
    X, y = load_optdigits("train")
    X, y = X[:1000], y[:1000]
    Q, truth = load_optdigits("test")
    Q, truth = Q[:300], truth[:300]
    stuck = np.arange(64) == 36
    Q = np.where(stuck, 100, Q)
    if stored:
        X = np.where(stuck, 100, X)
    return {
        metric: KNNClassifier(metric=metric).fit(X, y).score(Q, truth)
        for metric in _METRICS
    }


def _moved(X: Array, M: Array) -> Array:
    return X @ np.linalg.cholesky(M)  # NumPy's factor is the transpose of U


def _moved_without_sums(X: Array, M: Array) -> Array:
    """Subtract the earlier rows on the diagonal of U, but not beside it."""
    U = np.zeros(M.shape)
    for i in range(len(M)):
        U[i, i] = np.sqrt(M[i, i] - U[:i, i] @ U[:i, i])
        U[i, i + 1 :] = M[i, i + 1 :] / U[i, i]
    return X @ U.T


def _moved_by_factor_like_m(X: Array, M: Array) -> Array:
    U = np.zeros_like(M)
    for i in range(len(M)):
        U[i, i] = np.sqrt(M[i, i] - U[:i, i] @ U[:i, i])
        for j in range(i + 1, len(M)):
            U[i, j] = (M[i, j] - U[:i, i] @ U[:i, j]) / U[i, i]
    return X @ U.T


def _moving_cases() -> Iterator[tuple[Array, Array]]:
    X = np.array([[1.0, 0.0], [0.0, 1.0], [2.0, -1.0]])
    yield X, np.diag([4.0, 9.0])
    yield X, np.array([[4.0, 2.0], [2.0, 10.0]])
    yield X[:1], np.array([[0.5, -0.25], [-0.25, 0.25]])
    yield np.eye(3), np.array([[4.0, 2.0, -2.0], [2.0, 10.0, 5.0], [-2.0, 5.0, 21.0]])
    yield X[:, :1], np.array([[2.0]])
    yield X.astype(int), _M
    yield X * 1000, np.array([[4e-8, 2e-4], [2e-4, 10.0]])  # very different units
    # An entry of M is 0, and the same entry of U is not.
    yield np.eye(3), np.array([[4.0, 2.0, 2.0], [2.0, 2.0, 0.0], [2.0, 0.0, 6.0]])
    rng = np.random.default_rng(0)
    root = rng.normal(size=(4, 4))
    yield rng.normal(size=(2, 4)), root @ root.T + np.eye(4)


EXERCISES: dict[str, Exercise] = {
    "2.1": Function(
        _distances,
        _distance_cases,
        slips={
            "These are squared distances. Take the square root.": (
                lambda X, q, M: _distances(X, q, M) ** 2
            ),
            "M is already the inverse covariance. Do not invert it again.": (
                lambda X, q, M: _distances(X, q, np.linalg.inv(M))
            ),
            "The length of Mv uses M twice. The formula uses it once.": (
                lambda X, q, M: np.linalg.norm((X - q) @ M, axis=1)
            ),
            "That table pairs every row with every other. You need its diagonal.": (
                lambda X, q, M: np.sqrt((X - q) @ M @ (X - q).T)
            ),
            "Measure from the query: subtract q from each row.": (
                lambda X, q, M: _distances(X, 0 * q, M)
            ),
            "You used only the diagonal of M.": (
                lambda X, q, M: np.sqrt((X - q) ** 2 @ np.diag(M))
            ),
            "This X holds integers. An array like it drops the fractions of your "
            "distances. Use np.zeros, which holds floats.": (
                lambda X, q, M: _distances(X, q, M).astype(X.dtype)
            ),
        },
        forbidden=BEYOND_NUMPY,
    ),
    "2.2": Goal(_judge_scales),
    "2.3": Values(
        lambda: _pick({"L1": 1, "L2": 2, "L infinity": np.inf}) | _to_c(),
        slips={
            "That is the farthest point. The nearest has the smallest distance.": (
                partial(_pick, {"L1": 1, "L2": 2}, choose=np.argmax)
            ),
            "A point's distance is its largest difference, not its smallest.": (
                partial(_pick, {"L infinity": -np.inf})
            ),
            "That is the squared distance. Take the square root.": partial(
                _to_c, power=1
            ),
            "That is the Euclidean distance. Put M between the two vectors.": (
                partial(_to_c, np.eye(2))
            ),
            "The entry −1 appears twice in M, so it counts twice.": (
                partial(_to_c, np.triu(_M))
            ),
            "The entries off the diagonal of M are negative.": partial(_to_c, abs(_M)),
            "Use M as it is. Do not invert it.": lambda: _to_c(np.linalg.inv(_M)),
        },
    ),
    "2.4": Values(
        _stuck_pixel,
        slips={
            "That is the error rate. Give the accuracy.": (
                lambda: {name: 1 - value for name, value in _stuck_pixel().items()}
            ),
            "Change the pixel in the 300 test pictures, and only there.": (
                partial(_stuck_pixel, stored=True)
            ),
        },
        fractions=_METRICS,
    ),
    "2.5": Function(
        _moved,
        _moving_cases,
        slips={
            "Row i of X @ U is Uᵀ times point i. You need U times point i.": (
                lambda X, M: X @ np.linalg.cholesky(M).T
            ),
            "That is U itself. Apply it to each row of X.": (
                lambda X, M: np.linalg.cholesky(M).T
            ),
            "You multiplied by M. Multiply by U, where UᵀU = M.": lambda X, M: X @ M,
            "The square roots of the entries of M do not give UᵀU = M.": (
                lambda X, M: X @ np.sqrt(M)
            ),
            "The rows above contribute to every entry, not only to the diagonal.": (
                _moved_without_sums
            ),
            "This M holds integers. An array like it drops the fractions of U. "
            "Use np.zeros, which holds floats.": _moved_by_factor_like_m,
            "This X holds integers. An array like it drops the fractions of your "
            "result. Use np.zeros, which holds floats.": (
                lambda X, M: _moved(X, M).astype(X.dtype)
            ),
        },
        forbidden=BEYOND_NUMPY | _LINALG,
    ),
}
