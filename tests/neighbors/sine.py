"""A noisy sine, and the error by which a width is chosen for it."""

import numpy as np


def sample(n=60, d=1, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.random((n, d))
    return X, np.sin(6 * X[:, 0]) + rng.normal(0, 0.2, n)


def error(model, X, y):
    return np.mean((model.fit(X, y).leave_one_out() - y) ** 2)
