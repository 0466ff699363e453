"""Learn a regressor's width from its leave-one-out error."""

import math
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from coursekit._base.blocks import blocks, with_progress
from coursekit._base.checks import check_option
from coursekit._base.types import Array, Indices
from coursekit.evaluation import Standardizer
from coursekit.neighbors._jury import PAIRS, Jury, choose_jury, jury_size
from coursekit.neighbors._left_out import Trial
from coursekit.neighbors._merge import merge
from coursekit.neighbors.metrics import (
    Euclidean,
    Metric,
    MetricLike,
    ScaledEuclidean,
    as_metric,
)
from coursekit.neighbors.width import descend_width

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


def width_range(X: Array, rows: Indices, metric: Metric) -> tuple[float, float]:
    """Return a width that reaches few neighbors, and one that spans the data."""
    points = metric.prepare(X)
    # A rough range will do for large data, since the search can pass either end.
    rough = len(X) ** 2 > PAIRS
    if rough:
        rows = rows[:: math.ceil(len(rows) / 200)]
    gaps = np.empty(len(rows))
    spans = np.empty(len(rows))
    for block in blocks(len(rows), len(X)):
        D = metric.pairwise(points[rows[block]], points)
        gaps[block] = np.where(D > 0, D, np.inf).min(axis=1)
        spans[block] = np.quantile(D, 0.999, axis=1) if rough else D.max(axis=1)
    diameter = np.median(spans) if rough else spans.max()
    if np.isinf(gaps).all():
        return 1.0, 1.0  # all points coincide, so any width will do
    gap = np.median(gaps[gaps < np.inf])
    # With many features, distances differ by far less than their size.
    return gap / math.sqrt(X.shape[1]), max(diameter, gap)


def best_width(trial: Trial, low: float, high: float) -> float:
    """Halve the width again and again from high to low, then look near the best.

    A dip in the error that is narrower than a factor of 2 can be missed.
    """

    @cache
    def error_at(halvings: float) -> float:
        return trial.error(float(high * 2**-halvings))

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


def search_width(model: "MemoryRegressor") -> float:
    """Return the single width with the least leave-one-out error for a fitted model."""
    X, y, metric = model._X, model._y, model._metric
    if len(X) < 2:
        return 1.0
    k = None if model.k is None else int(model.k)
    size = jury_size(X, metric, k, model._n_terms)
    jury = choose_jury(X, y, metric, size)
    low, high = width_range(X, jury.rows, metric)
    width = best_width(Trial(model, jury), low, high)
    if size == len(X) or k is not None:
        return width

    # Only a sample has judged. If the width allows it, let every row have a say.
    groups = merge(X, y, metric, width, most=math.isqrt(PAIRS) // (model._n_terms + 1))
    if groups is None:
        return width
    small = model._with(groups.X, groups.y, model.width_)
    everyone = Jury(np.arange(len(groups.X)), groups.counts / len(X))
    trial = Trial(small, everyone, groups.counts)
    better = best_width(trial, min(groups.side, high), high)
    return better if better >= 2 * groups.side else width


def learn_width(model: "MemoryRegressor", X: Array, y: Array) -> float | Array:
    """Return the width that the option "auto" or "per_feature" asks for."""
    check_option("width", model.width, ["auto", "per_feature"])
    if model.width == "auto":
        return search_width(model._with(X, y, 1.0))
    if (model.k, model.weighting, model.degree) != (None, "gaussian", 0):
        raise ValueError(
            "width='per_feature' is for kernel regression. Fit a KernelRegressor "
            "with it and pass that model's width_, or use width='auto'."
        )
    # Start from the best width that standardized features can share.
    spread = Standardizer().fit(X).scale_
    start = spread * search_width(model._with(X, y, spread))
    if len(X) < 2:
        return start
    return descend_width(X, y, start).widths[-1]
