"""Answers to the exercises of chapter 2."""

import numpy as np

from coursekit.neighbors import Mahalanobis, pairwise_distances
from tests.answers.points import numbers, query, size, unit


def each_row(distance):
    return lambda X, q, M: [distance(x - q, M) for x in X]


def by_cholesky(X, q, M):
    return np.linalg.norm((X - q) @ np.linalg.cholesky(M), axis=1)


def subtracts_in_place(X, q, M):
    X -= q
    return np.sqrt((X @ M * X).sum(axis=1))


def fills_an_array_like_X(X, q, M):
    D = np.zeros_like(X[:, 0])
    D[:] = by_cholesky(X, q, M)
    return D


def by_the_kit(X, q, M):
    return pairwise_distances(X, [q], Mahalanobis(M))[:, 0]


def by_elimination(M):
    """Find U by removing one outer product from M at a time."""
    rows = []
    for i in range(len(M)):
        rows.append(M[i] / M[i, i] ** 0.5)
        M = M - np.outer(rows[-1], rows[-1])
    return np.array(rows)


def by_entries(M, beside=range, dtype=float, pad=0, skips_zeros=False):
    U = np.zeros_like(M, dtype=dtype)
    for i in range(len(M)):
        U[i, i] = np.sqrt(M[i, i] - sum(U[r, i] ** 2 for r in range(i)))
        for j in range(i + 1, len(M)):
            if skips_zeros and M[i, j] == 0:
                continue
            known = sum(U[r, i] * U[r, j] for r in beside(i))
            U[i, j] = (M[i, j] - known) / (U[i, i] + pad)
    return U


def symmetric_root(M):
    left, values, right = np.linalg.svd(M)
    return left @ np.diag(values**0.5) @ right


def moved_by(factor):
    return lambda X, M: [factor(M) @ x for x in X]


def moves_into_an_array_like_X(X, M):
    moved = np.zeros_like(X)
    moved[:] = X @ by_entries(M).T
    return moved


def positive_definite(rng, d):
    root = numbers(rng, d, d)
    return root @ root.T + np.eye(d)


def distance_input(rng):
    d = size(rng, 4)
    X = numbers(rng, size(rng, 5), d)
    if rng.random() < 0.3:
        X = X.astype(int)
    return X, query(rng, X), positive_definite(rng, d) * unit(rng)


def moving_input(rng):
    d = size(rng, 5)
    X = numbers(rng, size(rng, 5), d)
    M = positive_definite(rng, d)
    if rng.random() < 0.3:
        return X.astype(int), np.round(d * M).astype(int)
    scale = unit(rng)
    return X * scale, M / scale**2


RIGHT = {
    "2.1": [by_cholesky, each_row(lambda v, M: (v @ M @ v) ** 0.5)],
    "2.2": [(1.7, 1.3, 0.9, 1.1), np.array([20, 17, 12, 11])],
    "2.3": [{"L1": "a", "Mahalanobis to C": 6.16}],
    "2.4": [{"manhattan": 0.92, "euclidean": 0.73, "chebyshev": 0.1}],
    "2.5": [moved_by(by_elimination), moved_by(by_entries)],
}
WRONG = {
    "2.1": [
        (each_row(lambda v, M: v @ M @ v), "Take the square root"),
        (each_row(lambda v, M: (v @ np.linalg.solve(M, v)) ** 0.5), "Do not invert"),
        (each_row(lambda v, M: np.linalg.norm(M @ v)), "uses M twice"),
        (each_row(lambda v, M: (v * M * v).trace() ** 0.5), "only the diagonal"),
        (each_row(lambda v, M: (abs(v) @ M @ abs(v)) ** 0.5), "not right yet"),
        (each_row(lambda v, M: (v @ abs(M) @ v) ** 0.5), "not right yet"),
        (each_row(lambda v, M: (v[:2] @ M[:2, :2] @ v[:2]) ** 0.5), "not right yet"),
        (each_row(lambda v, M: np.linalg.norm(np.sqrt(M) @ v)), "not right yet"),
        (each_row(lambda v, M: np.linalg.norm(v)), "not right yet"),
        (lambda X, q, M: np.sqrt((X - q) @ M @ (X - q).T), "its diagonal"),
        (lambda X, q, M: by_cholesky(X, 0, M), "subtract q"),
        (lambda X, q, M: sorted(by_cholesky(X, q, M)), "not right yet"),
        (subtracts_in_place, "you changed X"),
        (fills_an_array_like_X, "X holds integers"),
        (lambda X, q, M: by_cholesky(X, q, M).squeeze(), "not right yet"),
        (by_the_kit, "`Mahalanobis` is not allowed"),
    ],
    "2.2": [
        ([2, 2, 2, 2], "only their ratios matter"),
        ([1, 1, 1, 5], "let a loop try many"),
        ([2, 1, 1, 0.5], "get 337 penguins"),
        ([0, 0, 0, 0], "the goal is 338"),
        ([2, 1], "Give four scales"),
        ([], "Give four scales"),
        (338, "Give four scales"),
        ({"bill": 2, "depth": 1, "flipper": 1, "mass": 1}, "in a list"),
        ([np.nan] * 4, "finite number"),
        ([np.inf, 1, 1, 1], "finite number"),
        (["2", "1", "1", "1"], "finite number"),
        ([[2, 1], 1, 1, 1], "finite number"),
        ([-2, 1, 1, 1], "not negative"),
    ],
    "2.3": [
        ({"L1": "B", "L2": "A"}, "farthest"),
        ({"L1": 6}, "Give text"),
        ({"L infinity": "A"}, "largest difference"),
        ({"Mahalanobis to C": 38}, "Take the square root"),
        ({"Mahalanobis to C": 5.39}, "Euclidean"),
        ({"Mahalanobis to C": 6.93}, "counts twice"),
        ({"Mahalanobis to C": 8.83}, "are negative"),
        ({"Mahalanobis to C": 5.1}, "Do not invert"),
    ],
    "2.4": [
        ({"manhattan": 92}, "not a percentage"),
        ({"manhattan": 0.08}, "error rate"),
        ({"chebyshev": 0.9}, "error rate"),
        ({"euclidean": 0.93}, "only there"),
        ({"chebyshev": 0.91}, "only there"),
    ],
    "2.5": [
        (lambda X, M: X @ by_entries(M), "You need U times"),
        (lambda X, M: by_entries(M), "U itself"),
        (moved_by(np.array), "multiplied by M"),
        (moved_by(np.sqrt), "square roots of the entries"),
        (moved_by(symmetric_root), "`svd` is not allowed"),
        (lambda X, M: X @ np.linalg.cholesky(M), "`cholesky` is not allowed"),
        (moved_by(lambda M: by_entries(M, lambda i: [])), "every entry"),
        (moved_by(lambda M: by_entries(M, lambda i: range(i)[-1:])), "not right yet"),
        (moved_by(lambda M: by_entries(M, dtype=M.dtype)), "M holds integers"),
        (moves_into_an_array_like_X, "X holds integers"),
        (moved_by(lambda M: by_entries(M, pad=1e-9)), "not right yet"),
        (moved_by(lambda M: by_entries(M, skips_zeros=True)), "not right yet"),
        (moved_by(lambda M: abs(by_entries(M))), "not right yet"),
    ],
}
INPUTS = {"2.1": distance_input, "2.5": moving_input}
HARMLESS = {"2.5": {"for i in range(len(U)):": "U has the shape of M"}}
