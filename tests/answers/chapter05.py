"""Answers to the exercises of chapter 5."""

import math

import numpy as np

from coursekit.neighbors import KernelRegressor
from tests.answers.points import numbers, query, size, unit


def by_loop(X, y, q, K):
    squares = [math.dist(x, q) ** 2 for x in X]
    w = [math.exp((min(squares) - square) / K**2) for square in squares]
    return sum(a * b for a, b in zip(w, y)) / sum(w)


def by_logarithms(X, y, q, K):
    logs = -((distances(X, q) / K) ** 2)
    return np.exp(logs - np.logaddexp.reduce(logs)) @ y


def distances(X, q, p=2):
    return np.linalg.norm(X - q, p, axis=1)


def shifted(exponent=lambda D, K: D**2 / K**2, p=2, shift=np.min):
    def average(X, y, q, K):
        exponents = exponent(distances(X, q, p), K)
        w = np.exp(shift(exponents) - exponents)
        return w @ y / w.sum()

    return average


def literal(finish):
    return lambda X, y, q, K: finish(np.exp(-(distances(X, q) ** 2) / K**2), y)


def when_far(guess):
    def average(X, y, q, K):
        w = np.exp(-(distances(X, q) ** 2) / K**2)
        return w @ y / w.sum() if w.any() else guess(y, distances(X, q))

    return average


def shifts_only_when_all_are_0(X, y, q, K):
    w = np.exp(-(distances(X, q) ** 2) / K**2)
    return w @ y / w.sum() if w.any() else shifted()(X, y, q, K)


def drops_small_weights(X, y, q, K):
    exponents = (distances(X, q) / K) ** 2
    w = np.exp(exponents.min() - exponents)
    w[w < 0.001] = 0
    return w @ y / w.sum()


def smallest_positive(exponents):
    return exponents[exponents > 0].min()


def by_the_kit(X, y, q, K):
    return KernelRegressor(K).fit(X, y).predict([q])[0]


def metric_error(X, y, B):
    """The set-up's function."""
    left_out = KernelRegressor(1).fit(X @ B.T, y).leave_one_out()
    return np.mean((left_out - y) ** 2)


def left_out_error(X, y, B):
    Z = X @ B.T
    others = [np.arange(len(X)) != i for i in range(len(X))]
    predictions = [by_loop(Z[rows], y[rows], z, 1) for rows, z in zip(others, Z)]
    return np.mean((predictions - y) ** 2)


def by_finite_differences(X, y, B, error=left_out_error, h=1e-6):
    steps = h * np.eye(B.size).reshape(-1, *B.shape)
    rises = [error(X, y, B + s) - error(X, y, B - s) for s in steps]
    return np.reshape(rises, B.shape) / (2 * h)


def other_rows(X, i):
    return [m for m in range(len(X)) if m != i]


def rows_elsewhere(X, i):
    return [m for m in range(len(X)) if (X[m] != X[i]).any()]


def by_outer_products(voters=other_rows, shift=np.min, quotient=1):
    def metric_gradient(X, y, B):
        total = 0
        for i in range(len(X)):
            rows = voters(X, i)
            V = X[rows] - X[i]
            exponents = np.array([v @ B.T @ B @ v for v in V])
            p = np.exp(shift(exponents) - exponents)
            p /= p.sum()
            guess = p @ y[rows]
            for v, c in zip(V, p * (y[rows] - quotient * guess)):
                total = total + (y[i] - guess) * c * np.outer(v, v)
        return 4 * B @ total / len(X)

    return metric_gradient


def average_input(rng):
    n = size(rng, 6)
    X = numbers(rng, n, size(rng, 3))
    K = rng.choice([0.5, 1, 3])
    q = query(rng, X)
    q[0] += K * rng.choice([0, 0, 5, 27, 300])
    scale = unit(rng)
    return scale * X, numbers(rng, n), scale * q, scale * K


def gradient_input(rng):
    n = size(rng, 5, least=2)
    d = size(rng, 3)
    X = numbers(rng, n, d)
    X[0, 0] += rng.choice([0, 0, 40])
    return X, numbers(rng, n), numbers(rng, size(rng, 3), d) / 2


RIGHT = {
    "5.1": [by_loop, by_logarithms, shifted()],
    "5.2": [{"start": 0.044, "more points": 0.031, "more noise": 0.065}],
    "5.3": [{"at 0": 2, "left out": 5.56, "huge width": 5}],
    "5.4": [by_finite_differences, by_outer_products()],
}
WRONG = {
    "5.1": [
        (literal(lambda w, y: w @ y / w.sum()), "became 0"),
        (literal(lambda w, y: np.average(y, weights=w)), "rounded to 0"),
        (literal(lambda w, y: w @ y / (w.sum() + 1e-10)), "added to the denominator"),
        (literal(lambda w, y: np.average(y, weights=w + 1e-10)), "plain mean"),
        (literal(lambda w, y: w @ y), "sum of the weights"),
        (when_far(lambda y, D: y.max()), "not right yet"),
        (when_far(lambda y, D: y.min()), "not right yet"),
        (when_far(lambda y, D: y[-1]), "not right yet"),
        (when_far(lambda y, D: y[D.argmin()]), "several points can count"),
        (shifted(lambda D, K: D**2 / (2 * K**2)), "no factor of 2"),
        (
            shifted(lambda D, K: D**2 / (2 * K**2), shift=np.zeros_like),
            "for far queries",
        ),
        (shifted(lambda D, K: D**2 / K), "Divide it by K²"),
        (shifted(lambda D, K: D / K**2), "not right yet"),
        (shifted(lambda D, K: (D - D.min()) ** 2 / K**2), "not right yet"),
        (shifted(lambda D, K: np.minimum(D**2 / K**2, 700)), "not right yet"),
        (shifted(p=1), "not right yet"),
        (shifted(p=np.inf), "not right yet"),
        (shifted(shift=np.max), "became infinite"),
        (shifted(shift=smallest_positive), "not right yet"),
        (shifts_only_when_all_are_0, "not right yet"),
        (drops_small_weights, "not right yet"),
        (by_the_kit, "`KernelRegressor` is not allowed"),
        (shifted(shift=np.mean), "not right yet"),
        (lambda X, y, q, K: by_loop(X[:, :2], y, q[:2], K), "not right yet"),
    ],
    "5.2": [
        ({"more noise": 0.053}, "Go back to n=100"),
        ({"more points": 0.053}, "Keep noise=0.1"),
    ],
    "5.3": [
        ({"at 0": 3.125, "left out": 3.125}, "sum of the weights"),
        ({"at 0": 2.86, "left out": 6.67}, "Square the distance"),
        ({"at 0": 5.56}, "with weight 1"),
        ({"left out": 2}, "leave the denominator"),
        ({"huge width": 7.5}, "Nothing is left out"),
        ({"huge width": 0}, "tiny width"),
    ],
    "5.4": [
        (lambda *case: -by_outer_products()(*case), "sign is wrong"),
        (lambda *case: by_outer_products()(*case) / 2, "factor of 2"),
        (lambda X, y, B: by_outer_products()(X, y, B) * len(y), "divide by n"),
        (lambda *case: by_outer_products()(*case).T, "transposed"),
        (lambda X, y, B: by_outer_products()(X, y, B) * B, "not right yet"),
        (by_outer_products(lambda X, i: range(len(X))), "Leave point i out"),
        (by_outer_products(rows_elsewhere), "at distance 0"),
        (by_outer_products(shift=smallest_positive), "not right yet"),
        (lambda *case: by_finite_differences(*case, metric_error), "is not allowed"),
        (by_outer_products(quotient=0), "quotient rule"),
        (by_outer_products(shift=np.zeros_like), "rounded to 0"),
    ],
}
INPUTS = {"5.1": average_input, "5.4": gradient_input}
HARMLESS = {
    "5.4": dict.fromkeys(
        [
            "for i in range(len(y)):",
            *(f"return gradient / len({name})" for name in [*"VZcwy", "exponent"]),
        ],
        "This array also has one entry or row for each point.",
    ),
}
