"""Data that trips fast searches, and the comparison that they must pass on it."""

import numpy as np

from coursekit.neighbors.search import linear_search

KINDS = {
    "normal": lambda Z, rng: Z,
    "lattice": lambda Z, rng: np.round(2 * Z) / 2,
    "inexact lattice": lambda Z, rng: np.round(2 * Z) * 0.1 + 0.3,
    "duplicates": lambda Z, rng: Z[rng.integers(4, size=len(Z))],
    "one clump": lambda Z, rng: np.where(Z[:, :1] > 0, 1, Z),
    "all equal": lambda Z, rng: np.ones_like(Z),
    "tiny": lambda Z, rng: Z * 1e-50,
    "squares underflow": lambda Z, rng: Z * 1e-170,
    "huge": lambda Z, rng: Z * 1e50,
    "offset": lambda Z, rng: Z + 1e15,
    "far clusters": lambda Z, rng: Z + 1e4 * rng.integers(3, size=(len(Z), 1)),
    "mixed rows": lambda Z, rng: Z * 10.0 ** rng.integers(-50, 50, (len(Z), 1)),
    "mixed columns": lambda Z, rng: Z * 10.0 ** rng.integers(-50, 50, Z.shape[1]),
}


def awkward_points(kind, n, d, rng):
    """Return n points and 12 queries: like them, among them, and very far away."""
    points = KINDS[kind](rng.normal(size=(n + 8, d)), rng)
    X = points[:n]
    far = rng.normal(size=(2, d)) * [[1e7], [1e60]]
    return X, np.vstack([points[n:], X[[0, -1]], far])


def assert_plain_answers(search, Q, k):
    distances, indices = search.query(Q, k)
    for i, q in enumerate(search.metric.prepare(np.asarray(Q, float))):
        expected = linear_search(search.points, q, k, search.metric)
        assert indices[i].tolist() == expected[1].tolist()
        assert distances[i].tolist() == expected[0].tolist()
