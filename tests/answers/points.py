"""Random arrays with the zeros, ties, copies and small sizes that real data has."""

import numpy as np


def size(rng, most, least=1):
    """Return a whole number, and often the least or the most."""
    return int(rng.choice([least, most, rng.integers(least, most + 1)]))


def numbers(rng, *shape):
    """Return floats: all equal, a few whole numbers, or all different."""
    kind = rng.choice(["constant", "whole", "different"], p=[0.1, 0.5, 0.4])
    if kind == "constant":
        return np.full(shape, float(rng.integers(2)))
    if kind == "whole":
        return rng.integers(-2, 3, shape).astype(float)
    return rng.normal(size=shape)


def query(rng, X):
    """Return a point with as many features as X, and often one of its rows."""
    if rng.random() < 0.3:
        return rng.choice(X)
    return numbers(rng, X.shape[1])


def unit(rng):
    """Return a unit of length. It is a power of 2, so that ties stay exact."""
    return rng.choice([2.0**-10, 1, 1, 2.0**10])


def without_repeats(rng, n, d):
    """Return points in which no value occurs twice in a column."""
    columns = [rng.choice(2 * n, n, replace=False) for _ in range(d)]
    return (np.column_stack(columns) - rng.integers(3 * n)) / rng.choice([1, 4])
