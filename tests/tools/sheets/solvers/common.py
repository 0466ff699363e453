"""What several solvers need."""

import numpy as np

from coursekit.neighbors import KNNClassifier


def floats(values):
    return np.array(values, dtype=float)


def letters(rows, names="STUVWXYZ"):
    return [names[i] for i in rows]


def nearest_rows(D, k):
    """Return the places of the k smallest values, with no tie for the last."""
    order = np.argsort(D)
    assert k == len(D) or D[order[k]] - D[order[k - 1]] > 1e-9
    return order[:k]


def least(names, values):
    """Return the name of the one smallest value."""
    [place] = nearest_rows(values, 1)
    return names[place]


def predicted(X, y, queries, k, weights="equal"):
    weighting = {"equal": "uniform", "1/D": "distance"}[weights]
    model = KNNClassifier(k, weighting=weighting).fit(np.c_[X], y)
    return model.predict(np.c_[queries])


def slope(function, at):
    """Return a gradient by finite differences."""
    nudges = 1e-6 * np.eye(len(at))
    return floats([function(at + e) - function(at - e) for e in nudges]) / 2e-6
