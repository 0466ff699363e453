"""The leave-one-out error of a regressor's jury, at one width after another."""

import copy
import math
from typing import TYPE_CHECKING

import numpy as np

from coursekit._base.blocks import blocks
from coursekit._base.types import Array, Indices
from coursekit.neighbors._batched_fit import BLOCK, fit_polynomials
from coursekit.neighbors._jury import Jury
from coursekit.neighbors.metrics import length
from coursekit.neighbors.weighting import weigh

if TYPE_CHECKING:
    from coursekit.neighbors.regressors import MemoryRegressor

MANY = 2000  # rows, past which it pays to remember their nearest neighbors
NEGLIGIBLE = 1e-12  # of the nearest neighbor's weight


def without(own: Indices, distances: Array, rows: Indices) -> tuple[Array, Indices]:
    """Drop each query's own row from its neighbors."""
    keep = rows != own[:, None]
    keep[keep.all(axis=1), -1] = False  # its equals crowded it out: drop one of those
    return distances[keep].reshape(len(own), -1), rows[keep].reshape(len(own), -1)


class Trial:
    """Tries widths on a copy of a fitted model.

    A narrow width reaches few points, and is the slowest to fit from all of them. So
    on large data each row's nearest neighbors are found once, and used where they do.
    """

    def __init__(
        self, model: "MemoryRegressor", jury: Jury, counts: Array | None = None
    ) -> None:
        self.model = copy.copy(model)
        self.jury = jury
        self.counts = counts  # how many points each row stands for
        n = len(model._X)
        self.nearest = None
        if n > MANY:
            count = min(int(model.k or n), int(np.clip(n // 100, 256, 4096)))
            found = model.search_.query(model._X[jury.rows], count + 1)
            self.nearest = without(jury.rows, *found)

    def error(self, width: float) -> float:
        """Return the root of the mean squared error."""
        model = self.model
        rows, shares = self.jury
        model.width_ = width
        predictions = np.empty(len(rows))
        done, answers = self._from_nearest(width)
        predictions[done] = answers
        todo = np.delete(np.arange(len(rows)), done)
        if len(todo):
            own = rows[todo]
            predictions[todo] = model._predict(model._X[own], own, self.counts)
        errors = (predictions - model._y[rows]) * np.sqrt(shares)
        return float(length(errors)) if np.isfinite(errors).all() else math.inf

    def _from_nearest(self, width: float) -> tuple[Indices, Array]:
        """Return the members who need no other neighbors, and their predictions."""
        if self.nearest is None:
            return np.empty(0, np.intp), np.empty(0)
        model = self.model
        X, y, degree = model._X, model._y, int(model.degree)
        distances, rows = self.nearest
        count = rows.shape[1]
        last_weights = weigh(distances[:, [0, -1]], model.weighting, width)[:, 1]
        done = np.flatnonzero((last_weights < NEGLIGIBLE) | (count == model.k))
        answers = np.empty(len(done))
        terms = model._n_terms
        for part in blocks(len(done), max(count, terms) * terms, BLOCK):
            block = done[part]
            w = weigh(distances[block], model.weighting, width)
            if self.counts is not None:
                w *= self.counts[rows[block]]
            Q = X[self.jury.rows[block]]
            answers[part] = fit_polynomials(X, y, rows[block], Q, w, degree)
        return done, answers
