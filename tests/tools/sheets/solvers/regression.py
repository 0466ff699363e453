"""Expected errors, kernels and local lines."""

import functools
from itertools import product

import numpy as np

from coursekit.neighbors import KernelRegressor, KNNRegressor, local_fit
from tests.tools.sheets.solvers.common import floats, least


def squared_error(p, k):
    """Average over all noises of ±σ, which have the stated mean and variance."""
    noises = p.sigma * np.array(list(product([-1, 1], repeat=4)))
    weights = [KNNRegressor(k).fit(range(4), y).predict([0]) for y in np.eye(4)]
    return np.mean(((p.f + noises) @ weights - p.truth) ** 2)


def bayes(p):
    regions = [{"orange": P, "blue": 1 - P} for P in p.P]
    rules = list(product(["orange", "blue"], repeat=3))
    errors = [
        np.dot(p.sizes, [1 - P[c] for P, c in zip(regions, rule)]) for rule in rules
    ]
    best = min(errors)
    agreeing = [P["orange"] ** 2 + P["blue"] ** 2 for P in regions]
    with_one, with_four = squared_error(p, 1), squared_error(p, 4)
    return {
        "predictions": ", ".join(least(rules, errors)),
        "$R^*$": best,
        "$R$": 1 - np.dot(p.sizes, agreeing),
        "bound": 2 * best * (1 - best),
        "error for $k = 1$": with_one,
        "error for $k = 4$": with_four,
        "better $k$": least([1, 4], [with_one, with_four]),
    }


def kernel(p):
    def estimate(width):
        return KernelRegressor(width).fit(p.x, p.y).predict([p.q])[0]

    return {
        "weights": np.exp(-((np.subtract(p.x, p.q) / p.K) ** 2)),
        "prediction": estimate(p.K),
        "narrow": estimate(1e-6),
        "wide": estimate(1e6),
    }


def local_line(p):
    x, y, w = floats([p.x, p.y, p.w])
    fit = functools.partial(local_fit, x[:, None], q=np.array([p.q]), w=w)
    height, slope = fit(y, degree=1)
    return {
        r"$\bar x$": fit(x, degree=0)[0],
        r"$\bar y$": fit(y, degree=0)[0],
        r"$\beta_1$": slope,
        r"$\hat y$": height,
        "error": fit(p.b * x, degree=0)[0] - p.b * p.q,
    }
