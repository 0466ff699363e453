"""Tuning a kernel's width by gradient descent on the leave-one-out error."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import (
    as_matrix,
    as_numbers,
    check_leave_one_out,
    check_lengths,
)
from coursekit._base.blocks import with_progress
from coursekit._base.checks import check_count, check_positive
from coursekit._base.types import Array
from coursekit.neighbors._batched_gradient import jury_gradient
from coursekit.neighbors._jury import choose_jury, jury_size
from coursekit.neighbors._repeats import originals
from coursekit.neighbors.metrics import ScaledEuclidean


def as_width(width: ArrayLike, n_features: int, name: str = "width") -> float | Array:
    """Return one positive width, or a new array with one for each feature."""
    if np.ndim(width) == 0:
        return check_positive(name, width)
    widths = as_numbers(width, name)
    if widths.shape != (n_features,) or (widths < 1e-100).any():
        raise ValueError(
            f"{name}={widths.tolist()} must be a single number, or one number of at "
            f"least 1e-100 for each of the {n_features} features."
        )
    return widths


def error_and_gradient(X: Array, Y: Array, widths: Array) -> tuple[float, Array]:
    """Return the leave-one-out error E, and ∂E / ∂ log Kⱼ for each feature j."""
    error, gradient = 0.0, np.zeros(X.shape[1])
    for i, (q, target) in enumerate(zip(X, Y)):
        u2 = ((X - q) / widths) ** 2  # a row for each point, a column for each feature
        exponent = u2.sum(axis=1)
        exponent[i] = np.inf  # leave point i out
        w = np.exp(exponent.min() - exponent)
        fractions = w / w.sum()
        prediction = fractions @ Y
        residual = prediction - target
        error += residual @ residual
        gradient += 4 * (fractions * ((Y - prediction) @ residual)) @ u2
    return error / len(X), gradient / len(X)


class Descent(NamedTuple):
    """The widths and the leave-one-out error at the start and after each step."""

    widths: Array
    errors: Array


def _descend(X: Array, Y: Array, start: Array, steps: int, rate: float) -> Descent:
    scales = np.broadcast_to(start.min() / start, X.shape[1])
    metric = ScaledEuclidean(scales)
    jury = choose_jury(X, Y, metric, jury_size(X, metric))

    def measure(widths: Array) -> tuple[float, Array]:
        error, gradient = jury_gradient(X, Y, widths, jury)
        # In a browser NumPy raises no floating-point errors, so test the values.
        if not np.isfinite(np.hstack([error, gradient, widths])).all():
            raise FloatingPointError
        return error, gradient

    widths = start
    error, gradient = measure(widths)
    all_widths = [widths]
    all_errors = [error]
    for _ in with_progress(range(steps), "Tuning widths"):
        g = gradient if widths.ndim else gradient.sum()  # a shared width moves them all
        steepest = np.abs(g).max() or 1
        trial = widths * np.exp(-rate * g / steepest)
        trial_error, trial_gradient = measure(trial)
        if trial_error < error:
            widths = trial
            error, gradient = trial_error, trial_gradient
        else:
            rate /= 2
        all_widths.append(widths)
        all_errors.append(error)
    return Descent(np.array(all_widths), np.array(all_errors))


def descend_width(
    X: ArrayLike, y: ArrayLike, start: ArrayLike, *, steps: int = 50, rate: float = 0.1
) -> Descent:
    """Tune kernel regression's width by gradient descent on leave-one-out error.

    The weights are exp(−Σⱼ (xⱼ − qⱼ)² / Kⱼ²) and E is the mean squared error.
    Each step moves log K by ``−rate · g / max |g|``, for the gradient g. A step that
    does not lower the error is taken back, and halves the rate. Copies of a row count
    once, as in `MemoryRegressor.leave_one_out`. Past 6,000 rows or so, E is estimated
    from a fixed sample of them, each predicted from all the other rows.

    Parameters
    ----------
    X : array of shape (n, d)
    y : array of shape (n,) or (n, c)
        For classes, pass `one_hot(labels)`. The columns' errors are added.
    start : float or array of shape (d,)
        One width for all features to share, or one for each.
    steps : int
    rate : float
        At 0.1, no width changes by more than about 10% in a step.

    Returns
    -------
    widths : array of shape (steps + 1,) or (steps + 1, d)
        Use the last as `KernelRegressor(width=widths[-1])` or, with one per feature,
        as `metric=ScaledEuclidean(1 / widths[-1])` in any learner.
    errors : array of shape (steps + 1,)

    Examples
    --------
    The second feature is irrelevant, so its width grows until it hardly counts.

    >>> X = np.random.default_rng(0).random((60, 2))
    >>> widths, errors = descend_width(X, np.sin(6 * X[:, 0]), start=[0.2, 0.2])
    >>> print(widths[-1, 1] > 10 * widths[-1, 0], errors[-1] < errors[0] / 10)
    True True
    """
    X, Y = as_matrix(X), as_matrix(y, "y")
    check_lengths(len(X), Y)
    check_leave_one_out(X)
    widths = np.asarray(as_width(start, X.shape[1], "start"))
    steps = check_count("steps", steps, least=0)
    rate = check_positive("rate", rate)
    kept, _ = originals(X, Y)
    X, Y = X[kept], Y[kept]
    unit = np.ptp(Y) or 1.0  # so that the targets' units cannot overflow the gradient
    try:
        with np.errstate(all="ignore"):
            path = _descend(X, Y / unit, widths, steps, rate)
    except FloatingPointError:
        raise ValueError(
            f"The descent overflowed from start={start!r} at rate={rate}. Lower the "
            "rate, or start nearer to the distances between points."
        ) from None
    return Descent(path.widths, path.errors * unit**2)
