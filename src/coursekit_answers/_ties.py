"""The right results of k-NN regression, where any of the tied rows may be taken."""

from itertools import combinations

import numpy as np

from coursekit._base.types import Array


def possible_means(D: Array, y: Array, k: int) -> set[float]:
    """Return the mean output of each choice of k rows with the smallest distances."""
    radius = np.sort(D)[k - 1]
    nearer = y[radius > D]
    choices = combinations(y[radius == D], k - len(nearer))
    return {(nearer.sum() + sum(choice)) / k for choice in choices}
