"""One neuron: its rules, its weights and its margin."""

import re
from itertools import combinations, product

import numpy as np
from scipy.optimize import linprog

from coursekit.networks import sigmoid, update
from tests.tools.sheets.solvers.common import floats


def separating_weights(X, outputs):
    """Find a threshold unit by linear programming. Return None if there is none."""
    rows = (1 - 2 * np.c_[outputs]) * X
    costs = np.zeros(X.shape[1])
    return linprog(costs, rows, -np.ones(len(X)), bounds=(None, None)).x


def rosenblatt(w, X, y, eta):
    """Make one pass. Return the weights, and the examples that changed them."""
    corrections = []
    for i in range(len(X)):
        # A sum of 0 is allowed only before anything is learned.
        assert X[i] @ w != 0 or not w.any()
        before, w = w, update(w, X[[i]], y[[i]], eta, "threshold")
        if any(w != before):
            corrections.append(i + 1)
    return w, corrections


def neuron(p):
    w, X, y = floats(p.w), np.c_[np.ones(3), p.X], floats(p.y)
    final, corrections = rosenblatt(w, X, y, p.eta)
    return {
        r"$\hat y$": sigmoid(X[0] @ w),
        "cross-entropy": update(w, X[:1], y[:1], p.eta, "likelihood"),
        "squared loss": update(w, X[:1], y[:1], p.eta, "squared"),
        "reason": re.compile("slope"),
        "corrections": corrections,
        "Rosenblatt's rule": final,
    }


def threshold(p):
    X, G = np.c_[np.ones(8), p.X], np.array(p.G)
    ones, zeros = [combinations(np.flatnonzero(g == G), 2) for g in (1, 0)]
    [(a, b, c, d)] = [
        (a, b, c, d)
        for (a, b), (c, d) in product(ones, zeros)
        if all(X[a] + X[b] == X[c] + X[d])
    ]
    with_product = np.c_[X, X[:, p.product].prod(axis=1)]
    return {
        "weights for $F$": separating_weights(X, p.F),
        "cases": [a + 1, b + 1, c + 1, d + 1],
        "factors": X[a] + X[b],
        "weights for $G$": separating_weights(with_product, p.G),
    }


def novikoff(X, u):
    radius = np.linalg.norm(X, axis=1).max()
    gamma = abs(np.dot(X, u)).min() / np.linalg.norm(u)
    return radius, gamma, (radius / gamma) ** 2


def margin(p):
    X = floats(p.X)
    assert list(X @ p.u > 0) == p.y
    radius, gamma, bound = novikoff(X, p.u)
    w, mistakes = np.zeros(2), 0
    while True:
        w, corrections = rosenblatt(w, X, floats(p.y), 1)
        if not corrections:
            break
        mistakes += len(corrections)
        assert mistakes <= bound
    return {
        "mistakes": mistakes,
        "final weights": w,
        "$R^2$": radius**2,
        "margin": gamma,
        "bound": bound,
        "scaled": novikoff(p.factor * X, p.u)[2],
        "with a fifth": novikoff([*X, p.extra], p.u)[2],
    }
