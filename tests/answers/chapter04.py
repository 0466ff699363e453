"""Answers to the exercises of chapter 4."""

import numpy as np

from tests.answers.points import numbers, size, unit


def by_sums_of_squares(X, y):
    center = X.mean(axis=0)
    between = sum(sum(y == c) * (X[y == c].mean(axis=0) - center) ** 2 for c in set(y))
    return between / ((X - center) ** 2).sum(axis=0)


def replaced(X, y, classes=np.unique, center=np.mean):
    X = X.copy()
    for c in classes(y):
        X[y == c] = center(X[y == c], axis=0)
    return X


def replacing(**steps):
    return lambda X, y: replaced(X, y, **steps).var(0) / X.var(0)


def overwrites(X, y):
    X[:] = replaced(X, y)
    return X.var(0) / X.var(0)


def overwrites_afterward(X, y):
    before = X.var(0)
    X[:] = replaced(X, y)
    return X.var(0) / before


def each_class_once(X, y):
    return np.var([X[y == c].mean(0) for c in set(y)], axis=0) / X.var(0)


def by_covariances(X, y):
    """For one column, np.cov returns a number, which has no diagonal."""
    return np.diag(np.cov(replaced(X, y).T)) / np.diag(np.cov(X.T))


def by_raw_moments(q, s, mu, v, t, f):
    """Expand around 0, where the book expands around the mean."""
    m2, m3 = v + mu**2, t + 3 * mu * v + mu**3
    m4 = f + 4 * mu * t + 6 * mu**2 * v + mu**4
    second = m2 - 2 * q * mu + q**2
    fourth = m4 - 4 * q * m3 + 6 * q**2 * m2 - 4 * q**3 * mu + q**4
    return [sum(s**2 * second), sum(s**4 * (fourth - second**2))]


def expanded(skew=4, powers=(2, 4), subtract=1, offset=1, total=sum):
    def distance_moments(q, s, mu, v, t, f):
        c = offset * (mu - q)
        second, fourth = v + c**2, f + skew * c * t + 6 * c**2 * v + c**4
        variances = s ** powers[1] * (fourth - subtract * second**2)
        return sum(s ** powers[0] * second), total(variances)

    return distance_moments


def by_kurtosis(q, s, mu, v, t, f):
    kurtosis = f / v**2
    return expanded()(q, s, mu, v, t, kurtosis * v**2)


def in_float32(*case):
    return expanded()(*[argument.astype(np.float32) for argument in case])


def usefulness_input(rng):
    n = size(rng, 8, least=2)
    X = numbers(rng, n, size(rng, 3))
    X[0] = X[1] + 2  # a constant column has no score
    labels = [[0, 1, 2], [-1, 0.5, 7], ["cat", "dog", "owl"]][rng.integers(3)]
    return X * unit(rng), rng.choice(labels[: size(rng, 3)], n)


def moments_input(rng):
    d = size(rng, 4)
    X = numbers(rng, size(rng, 6), d)
    mu = X.mean(axis=0)
    v, t, f = [((X - mu) ** power).mean(axis=0) for power in (2, 3, 4)]
    return numbers(rng, d), abs(numbers(rng, d)), mu, v, t, f


RIGHT = {
    "4.1": [
        by_sums_of_squares,
        overwrites_afterward,
        lambda X, y: replaced(X, y).var(0, ddof=1) / X.var(0, ddof=1),
    ],
    "4.2": [{"all copied": 0.99, "mass copied": 0.97, "noise added": 0.64}],
    "4.3": [{"side": 0.63, "share near a face": 0.65, "points": 5120}],
    "4.4": [by_raw_moments, expanded()],
}
WRONG = {
    "4.1": [
        (lambda X, y: replaced(X, y).var(0), "each column's variance"),
        (lambda X, y: replaced(X, y).std(0) / X.std(0), "standard deviations"),
        (lambda X, y: X.var(0) / replaced(X, y).var(0), "by the variance before"),
        (lambda X, y: 1 - by_sums_of_squares(X, y), "within the classes"),
        (lambda X, y: replaced(X, y).var(0) / X.var(), "not right yet"),
        (lambda X, y: replaced(X, y).var(0) / X.var(0, ddof=1), "not right yet"),
        (lambda X, y: by_sums_of_squares(X[:, :2], y), "not right yet"),
        (replacing(center=np.median), "not right yet"),
        (replacing(classes=lambda y: np.unique(y)[:2]), "not right yet"),
        (replacing(classes=lambda y: np.unique(y)[:3]), "not right yet"),
        (replacing(classes=lambda y: range(len(set(y)))), "not right yet"),
        (each_class_once, "once for each of its rows"),
        (overwrites, "overwrote X"),
        (lambda X, y: replaced(X, y).var(0) / (X.var(0) + 1e-9), "tiny variance"),
        (lambda X, y: replaced(X, y).var(0) / (X.var(0) + 1e-12), "tiny variance"),
        (by_covariances, "ValueError"),
    ],
    "4.2": [
        ({"noise added": 64}, "not a percentage"),
        ({"all copied": 0.01}, "error rate"),
        ({"all copied": 1, "mass copied": 1, "noise added": 1}, "Score on Q"),
    ],
    "4.3": [
        ({"side": 0.1}, "two dimensions"),
        ({"side": 0.22}, "three dimensions"),
        ({"share near a face": 65}, "not a percentage"),
        ({"share near a face": 0.4}, "two faces"),
        ({"share near a face": 0.35}, "in the inner cube"),
        ({"share near a face": 1}, "only once"),
        ({"points": 1024}, "not five"),
    ],
    "4.4": [
        (expanded(skew=0), "t is missing"),
        (expanded(offset=-1), "wrong sign"),
        (expanded(offset=0), "need not be at the mean"),
        (expanded(powers=(1, 2)), "factor s², not s"),
        (expanded(powers=(2, 2)), "square of that factor"),
        (expanded(powers=(0, 0)), "not right yet"),
        (expanded(subtract=0), "Subtract the square"),
        (expanded(total=lambda each: sum(each) ** 0.5), "not the standard deviation"),
        (expanded(total=lambda each: sum(each**0.5) ** 2), "Add the variances"),
        (expanded(total=np.mean), "not right yet"),
        (by_kurtosis, "nan"),
        (in_float32, "float32"),
    ],
}
INPUTS = {"4.1": usefulness_input, "4.4": moments_input}
HARMLESS = {"4.1": {"for c in y:": "it writes the same means again"}}
