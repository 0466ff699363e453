"""Hart's rule with a memory of what it has measured. It keeps the very same rows."""

import numpy as np

from coursekit._base.types import Array, Indices
from coursekit.neighbors.metrics import Euclidean, Metric
from coursekit.neighbors.search import LinearSearch

GROUP = 384  # points that catch up with the kept set in one search


def cached_hart(
    X: Array, classes: Indices, order: Indices, metric: Metric
) -> tuple[Indices, int]:
    """Return the kept rows in row order, and the number of distances computed."""
    points = metric.prepare(X)
    squares = np.einsum("ij,ij->i", points, points)
    rounding = (points.shape[1] + 8) * 2.0**-50
    kept = [order[0]]
    work = 0
    # Each point remembers its nearest kept point so far, and how far away that is.
    nearest = np.full(len(X), order[0])
    distance = np.full(len(X), np.inf)

    def offer(rows: Indices, others: Indices, distances: Array) -> None:
        tied = (distances == distance[rows]) & (others < nearest[rows])
        better = (distances < distance[rows]) | tied
        nearest[rows[better]] = others[better]
        distance[rows[better]] = distances[better]

    groups = [order[i : i + GROUP] for i in range(1, len(X), GROUP)]
    seen = [0] * len(groups)  # how many of the kept points each group has met
    before = 0
    while len(kept) > before:
        before = len(kept)
        for g, rows in enumerate(groups):
            if len(rows) and seen[g] < len(kept):
                new = np.sort(kept[seen[g] :])
                search = LinearSearch(X[new], metric=metric)
                distances, found = search.query(X[rows])
                offer(rows, new[found[:, 0]], distances[:, 0])
                work += search.n_distances
            seen[g] = len(kept)
            ahead = points[rows]
            wrong = classes[nearest[rows]] != classes[rows]
            while wrong.any():
                at = wrong.argmax()
                kept.append(rows[at])
                point = ahead[at]
                # Only the points ahead meet it now. The others will in the next pass.
                ahead, rows = ahead[at + 1 :], rows[at + 1 :]
                work += len(rows)
                close = np.arange(len(rows))
                if type(metric) is Euclidean:
                    # One product rules out most, by a margin that covers its rounding.
                    both = (squares[rows] + squares[kept[-1]]) * (1 - rounding) - 1e-300
                    close = close[both - 2 * (ahead @ point) <= distance[rows] ** 2]
                if len(close):
                    distances = metric.between(ahead[close], point)
                    offer(rows[close], np.full(len(close), kept[-1]), distances)
                wrong = classes[nearest[rows]] != classes[rows]
            groups[g] = np.setdiff1d(groups[g], kept[seen[g] :], assume_unique=True)
    return np.sort(kept), work
