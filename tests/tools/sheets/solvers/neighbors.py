"""Votes, distances and boundaries."""

import re
from itertools import pairwise, permutations, product

import numpy as np
from scipy.optimize import brentq
from scipy.spatial.distance import cdist

from coursekit.neighbors import (
    KNNClassifier,
    Mahalanobis,
    ScaledEuclidean,
    pairwise_distances,
)
from tests.tools.sheets.solvers.common import (
    floats,
    least,
    letters,
    nearest_rows,
    predicted,
)


def vote(p):
    weighted = KNNClassifier(3, weighting="distance").fit(p.X, p.y)
    blue, red = weighted.predict_proba([p.q])[0]
    return {
        "distances": pairwise_distances([p.q], p.X)[0],
        "1-NN": predicted(p.X, p.y, [p.q], 1)[0],
        "equal weights": predicted(p.X, p.y, [p.q], 3)[0],
        "weights $1/D$": least(["blue", "red"], [-blue, -red]),
        "fraction for red": red,
    }


def distances(p):
    answers = {}
    for name, choice, metric in [
        ("$L_1$", "nearest by $L_1$", "manhattan"),
        (r"$L_\infty$", r"nearest by $L_\infty$", "chebyshev"),
        ("standardized", "nearest then", ScaledEuclidean(1 / floats(p.deviations))),
        ("Mahalanobis", "nearest by $M$", Mahalanobis(p.M)),
    ]:
        D = pairwise_distances([p.q], p.X, metric)[0]
        answers |= {name: D, choice: least("UVW", D)}
    return answers


def half_steps(line):
    """Return the positions along a line, at every half of a square."""
    positions = set()
    for start, end in pairwise(np.array(line)):
        steps = int(2 * abs(end - start).max())
        positions |= set(map(tuple, np.linspace(start, end, steps + 1).round(9)))
    return positions


def line_between_the_classes(p):
    # Steps of half a square tell a piece from its two ends.
    positions = np.array(list(product(range(2 * p.side + 1), repeat=2))) / 2
    D2 = cdist(positions, p.X, "sqeuclidean")
    is_nearest = D2.min(axis=1, keepdims=True) == D2
    is_circle = np.array(p.y) == "circle"
    is_tied = (is_nearest & is_circle).any(1) & (is_nearest & ~is_circle).any(1)
    first, last = positions[is_tied & np.isin(positions, [0, p.side]).any(axis=1)]
    corners = positions[is_tied & (is_nearest.sum(axis=1) == 3)]
    lines = [[first, *order, last] for order in permutations(corners)]
    tied = set(map(tuple, positions[is_tied]))
    [line] = [line for line in lines if half_steps(line) == tied]
    return np.array(line)


def boundary(p):
    cell = least("STUV", cdist([p.q], p.X)[0])
    kept = np.array(list("STUV")) != cell
    without = predicted(np.array(p.X)[kept], np.array(p.y)[kept], [p.q], 1)
    return {
        "boundary": line_between_the_classes(p),
        "cell": cell,
        "class without it": without[0],
    }


def changed(features, X):
    """Compute new features from their formulas, as the sheet prints them."""
    names = {"x_1": X[:, 0], "x_2": X[:, 1]}
    formulas = [re.sub(r"(\d)x", r"\1*x", tex).replace("^", "**") for tex in features]
    return np.transpose([eval(f, names) + np.zeros(len(X)) for f in formulas])


def invariance(p):
    X = np.random.default_rng(0).normal(size=(40, 2))

    def order(points, metric):
        return cdist(points[:3], points[3:], metric).argsort().tolist()

    def safe(metric):
        return [
            letter
            for letter, features in zip("ABCDEF", p.changes)
            if order(changed(features, X), metric) == order(X, metric)
        ]

    turn = np.array([[1, 1], [1, -1]])
    after = cdist([turn @ p.q], p.X @ turn, "cityblock")[0]
    return {
        "safe for $L_2$": safe("euclidean"),
        "safe for $L_1$": safe("cityblock"),
        "before": cdist([p.q], p.X, "cityblock")[0],
        "after": after,
        "nearest": least("UVW", after),
    }


def leave_one_out(p):
    wrong = {k: [] for k in p.ks}
    for k, i in product(p.ks, range(len(p.x))):
        x, y = np.delete(p.x, i), np.delete(p.y, i)
        voters = nearest_rows(abs(x - p.x[i]), k)
        if predicted(x[voters], y[voters], [p.x[i]], k)[0] != p.y[i]:
            wrong[k].append(i)
    errors = [len(wrong[k]) / len(p.x) for k in p.ks]
    return {
        "wrong": letters(wrong[1]),
        **{f"error at {k}": error for k, error in zip(p.ks, errors)},
        "best $k$": least(p.ks, errors),
    }


def dimensions(p):
    def D(s):
        return pairwise_distances([p.q], p.X, ScaledEuclidean([1, s, s, s]))[0]

    def side(d):
        return brentq(lambda a: p.n * a**d - p.k, 0, 1)

    return {
        "sides": [side(d) for d in p.dimensions],
        "points": p.k / p.a**p.d,
        "by feature 1": least("UV", D(1e-6)),
        "$D^2$ of U, V": D(1) ** 2,
        "by all four": least("UV", D(1)),
        "$s$": brentq(lambda s: np.subtract(*D(s)), 1e-6, 1),
    }
