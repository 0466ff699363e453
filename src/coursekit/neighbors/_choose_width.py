"""Turn a regressor's `width` option into numbers, by leave-one-out error if asked."""

import copy
import math
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from coursekit._base.blocks import blocks, with_progress
from coursekit._base.checks import check_option
from coursekit._base.types import Array
from coursekit.evaluation import Standardizer
from coursekit.neighbors.metrics import (
    Euclidean,
    Metric,
    MetricLike,
    ScaledEuclidean,
    as_metric,
    length,
)
from coursekit.neighbors.weighting import KERNELS
from coursekit.neighbors.width import as_width, descend_width

if TYPE_CHECKING:
    from coursekit.neighbors.regressors import MemoryRegressor


def scaled_metric(metric: MetricLike, width: float | Array | None) -> MetricLike:
    """Build widths per feature into the metric, which leaves a width of 1."""
    if not isinstance(width, np.ndarray):
        return metric
    if not isinstance(as_metric(metric), Euclidean):
        raise ValueError(
            f"One width per feature needs metric='euclidean', not {metric!r}. "
            "Pass a single width."
        )
    return ScaledEuclidean(1 / width)


def width_range(X: Array, metric: Metric) -> tuple[float, float]:
    """Return a width that reaches few neighbors, and one that spans the data."""
    points = metric.prepare(X)
    gaps = np.empty(len(X))
    diameter = 0.0
    for block in blocks(len(X), len(X)):
        D = metric.pairwise(points[block], points)
        gaps[block] = np.where(D > 0, D, np.inf).min(axis=1)
        diameter = max(diameter, D.max())
    if diameter == 0:
        return 1.0, 1.0  # all points coincide, so any width will do
    # With many features, distances differ by far less than their size.
    return np.median(gaps[gaps < np.inf]) / math.sqrt(X.shape[1]), diameter


def search_width(model: "MemoryRegressor", X: Array, y: Array) -> float:
    """Try widths on a fitted model: halve again and again, then look near the best.

    A dip in the error that is narrower than a factor of 2 can be missed.
    """
    if len(X) < 2:
        return 1.0
    low, high = width_range(X, as_metric(model.metric))

    @cache
    def error_at(halvings: float) -> float:
        model.width_ = float(high * 2**-halvings)
        errors = model.leave_one_out() - y
        return float(length(errors)) if np.isfinite(errors).all() else math.inf

    coarse = range(int(math.log2(high) - math.log2(low)) + 1)
    best: float = min(with_progress(coarse, "Trying widths"), key=error_at)
    for direction in (1, -1):  # go past either end while that pays
        while error_at(best + direction) < 0.9999 * error_at(best):
            best += direction
    for step in (1 / 2, 1 / 4, 1 / 8):
        best = min(best, best - step, best + step, key=error_at)
    left, right = error_at(best - step), error_at(best + step)
    bend = left - 2 * error_at(best) + right
    if 0 < bend < math.inf:
        vertex = best + step * (left - right) / (2 * bend)  # of their parabola
        vertex = min(max(vertex, best - step), best + step)
        best = min(best, vertex, key=error_at)
    return float(high * 2**-best)


def choose_width(model: "MemoryRegressor", X: Array, y: Array) -> float | Array | None:
    """Turn a `MemoryRegressor`'s width option into numbers, learning them if asked."""
    width: str | float | Array | None = None
    if isinstance(model.width, str):
        check_option("width", model.width, ["auto", "per_feature"])
        width = model.width
    elif model.width is not None:
        width = as_width(model.width, X.shape[1])
    if model.weighting not in KERNELS:
        return None
    if not isinstance(width, str):
        return width
    trial = copy.copy(model)
    if width == "auto":
        trial.width = 1.0
        return search_width(trial.fit(X, y), X, y)
    if (model.k, model.weighting, model.degree) != (None, "gaussian", 0):
        raise ValueError(
            "width='per_feature' is for kernel regression. Fit a KernelRegressor "
            "with it and pass that model's width_, or use width='auto'."
        )
    # Start from the best width that standardized features can share.
    spread = Standardizer().fit(X).scale_
    trial.width = 1.0
    trial.metric = scaled_metric(model.metric, spread)
    start = spread * search_width(trial.fit(X, y), X, y)
    if len(X) < 2:
        return start
    return descend_width(X, y, start).widths[-1]
