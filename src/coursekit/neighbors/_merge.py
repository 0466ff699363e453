"""Merge rows that lie well within a width of each other, so that all can be scored.

A sample of rows judges a width poorly when each fit averages very many points, since
the noise of the sample then hides the small differences between widths. That is just
when merging changes the fits least.
"""

from typing import NamedTuple

import numpy as np

from coursekit._base.types import Array
from coursekit.neighbors._jury import shuffled
from coursekit.neighbors._repeats import ranks
from coursekit.neighbors.metrics import BOX_METRICS, Metric, ScaledEuclidean

HALVINGS = 6  # of the cells' side, at most


class Merged(NamedTuple):
    """The means and sizes of groups of rows, each from one cell of a grid."""

    X: Array
    y: Array
    counts: Array
    side: float


def merge(X: Array, y: Array, metric: Metric, width: float, most: int) -> Merged | None:
    """Return at most `most` groups, from cells no larger than `width`, or None."""
    if type(metric) not in BOX_METRICS:
        return None
    scales = metric.scales if isinstance(metric, ScaledEuclidean) else 1.0
    U = (X - X.min(axis=0)) * scales
    finest = None
    for side in min(width, U.max() or 1) / 2.0 ** np.arange(HALVINGS + 1):
        cell = ranks(U // side)
        if cell.max() >= most:
            break
        finest = cell, float(side)
    if finest is None:
        return None
    cell, side = finest
    # Split each cell at random, so that leaving out a group leaves less of a hole.
    parts = most // (cell.max() + 1)
    part = shuffled(X, y).argsort() % parts
    _, group = np.unique(cell * parts + part, return_inverse=True)
    counts = np.bincount(group).astype(float)
    # Measured from one of its rows, a group at a single x stays exactly there.
    origins = np.empty((len(counts), X.shape[1]))
    origins[group] = X
    offsets = [np.bincount(group, x) / counts for x in (X - origins[group]).T]
    return Merged(
        origins + np.transpose(offsets), np.bincount(group, y) / counts, counts, side
    )
