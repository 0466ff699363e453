"""Uses every search and estimator. It runs both here and in the browser."""

import json
from functools import partial

import numpy as np

from coursekit import datasets
from coursekit import neighbors as nb
from coursekit import networks as nw
from coursekit.evaluation import Standardizer, cross_validate

rng = np.random.default_rng(0)
X = rng.normal(size=(300, 3))
Q = rng.normal(size=(30, 3))
Y = np.sin(2 * X[:, 0]) + X[:, 1] ** 2
LABELS = np.array(["low", "middle", "high"])[np.digitize(Y, [0, 1])]
GRID = rng.integers(4, size=(330, 3))  # full of ties
BITS = rng.integers(2, size=(40, 96)).repeat(25, axis=0)
BITS ^= rng.random((1000, 96)) < 0.05
MANY = rng.normal(size=(2**18, 6))  # a query's and a row's number need over 32 bits
QUICK = {"epochs": 20, "random_state": 0}
METRICS = [
    "euclidean",
    "manhattan",
    "angle",
    "hamming",
    "rank",
    nb.Minkowski(3),
    nb.ScaledEuclidean([1, 2, 0]),
    nb.Mahalanobis(np.eye(3) + 1),
]

SEARCHES = [
    *((partial(nb.LinearSearch, metric=metric), X, Q) for metric in METRICS),
    *((search, GRID[30:], GRID[:30]) for search in (nb.LinearSearch, nb.KDTree)),
    (partial(nb.KDTree, metric="manhattan", leaf_size=2), X, Q),
    (partial(nb.AngularLSH, bits=20, tables=1, random_state=0), MANY, -MANY[:5000]),
    (partial(nb.AngularLSH, random_state=0), X, Q),
    (partial(nb.AngularLSH, bits=40, tables=3, random_state=0), X, Q),
    (partial(nb.HammingLSH, random_state=0), BITS, 1 - BITS[:9] | BITS[9:18]),
    (partial(nb.HammingLSH, random_state=0), BITS[1::2], BITS[::20]),
]
ESTIMATORS = [
    (nb.KNNClassifier(5, weighting="distance"), LABELS),
    (nb.KNNClassifier(4, ties="nearest", search="kdtree"), LABELS),
    (nb.KNNRegressor(3), Y),
    *((nb.KernelRegressor(width), Y) for width in (1e-3, "auto", "per_feature")),
    (nb.LocallyWeightedRegressor(), Y),
    (nb.LocallyWeightedRegressor(1, degree=2), Y),
    (nb.MemoryRegressor(k=9, weighting="tricube", degree=1), Y),
    (nw.Perceptron("threshold", **QUICK), Y > 0),
    (nw.Perceptron(**QUICK), Y > 0),
    (nw.NetworkClassifier(8, **QUICK), LABELS),
    (nw.NetworkRegressor(8, validation=0.2, patience=3, restarts=2, **QUICK), Y),
    (nw.Autoencoder(**QUICK), None),
    (Standardizer(), None),
]


def search(make, points, queries):
    made = make(points)
    found = list(made.query(queries, 5))
    # A tree parts equal values in no fixed way. That changes its work, and no answer.
    return found if points.base is GRID else [*found, made.n_distances]


def estimate(model, y):
    model.fit(X, y)
    asks = ["predict", "predict_proba", "transform"]
    return [getattr(model, ask)(Q) for ask in asks if hasattr(model, ask)]


def recall(rule):
    patterns = 2 * BITS[::100] - 1
    return [
        nw.Hopfield(rule).fit(patterns).recall(2 * BITS[1::100] - 1, random_state=0)
    ]


def refusal(work, *arguments, **options):
    try:
        work(*arguments, **options)
    except (ValueError, nw.DivergenceError) as error:
        return [type(error).__name__]
    return ["no error"]


def results():
    """Return, as JSON, a list of arrays for each use."""
    found = {f"search {i}": search(*use) for i, use in enumerate(SEARCHES)}
    found |= {
        f"{i}: {type(use[0]).__name__}": estimate(*use)
        for i, use in enumerate(ESTIMATORS)
    }
    found |= {rule: recall(rule) for rule in ("hebb", "projection")}
    digits, labels = datasets.load_optdigits("test")
    unstable = nw.NetworkRegressor(learning_rate=1e6, **QUICK)
    found |= {
        "condense": [
            *nb.condense(
                digits, labels, shuffle=True, random_state=0, return_n_distances=True
            )
        ],
        "folds": [cross_validate(nb.KNNClassifier(), X, LABELS, random_state=0)],
        "data": [
            *datasets.make_spirals(20, random_state=0),
            datasets.load_mnist()[0].sum(),
        ],
        "a tiny width": refusal(nb.descend_width, X, Y, 1e-200),
        "a huge step": refusal(nb.descend_width, X, Y, 1, rate=1e6),
        "divergence": refusal(unstable.fit, X, Y),
    }
    return json.dumps(found, default=lambda array: array.tolist())
