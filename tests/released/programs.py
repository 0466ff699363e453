"""Programs that use only documented names. Each must go on giving its result."""

from functools import partial

import numpy as np
import pandas as pd

from coursekit import neighbors as nb
from coursekit import networks as nw
from coursekit.evaluation import Standardizer
from coursekit.neighbors.weighting import tricube

# Not random draws: NumPy may change its generators' streams.
POINTS = np.sin(np.arange(1, 151) ** 2.0).reshape(50, 3)
X, Q = POINTS[:40], POINTS[40:]
FRAME = pd.DataFrame(X, columns=["a", "b", "c"])
Y = np.sin(2 * X[:, 0]) + X[:, 1] ** 2
LABELS = np.array(["low", "middle", "high"])[np.digitize(Y, [0, 1])]
QUICK = {"hidden": 4, "epochs": 30, "random_state": 0}
D = np.abs(POINTS[:4])


def walked():
    tree = nb.KDTree(X, leaf_size=2)
    tree.trace(Q[0])  # so that its nodes are stored too
    return tree


def fitted(model, y=Y, X=X):
    return lambda: model().fit(X, y)


def classifier(*args, **options):
    return fitted(partial(nb.KNNClassifier, *args, **options), LABELS)


MODELS = {
    "k-NN": classifier(3, weighting="distance", ties="nearest"),
    "k-NN, tree": classifier(3, metric=nb.Minkowski(3), search="kdtree"),
    "k-NN, Mahalanobis": classifier(metric=nb.Mahalanobis(np.eye(3) + 1)),
    "k-NN, rank": classifier(metric="rank"),
    "k-NN, hashed": classifier(
        3, metric="angle", search=partial(nb.AngularLSH, tables=2, random_state=0)
    ),
    "k-NN, frame": fitted(nb.KNNClassifier, LABELS, FRAME),
    "k-NN, numbered columns": fitted(nb.KNNClassifier, LABELS, pd.DataFrame(X)),
    "k-NN regression": fitted(partial(nb.KNNRegressor, 3, metric="manhattan")),
    "kernel, auto": fitted(nb.KernelRegressor),
    "kernel, per feature": fitted(partial(nb.KernelRegressor, "per_feature")),
    "local line": fitted(nb.LocallyWeightedRegressor),
    "local parabola": fitted(partial(nb.LocallyWeightedRegressor, [1, 2, 3], degree=2)),
    "LOESS": fitted(partial(nb.MemoryRegressor, k=9, weighting="tricube", degree=1)),
    "open plane": fitted(partial(nb.MemoryRegressor, k=2, degree=1)),
    "linear search": partial(nb.LinearSearch, X, metric=nb.ScaledEuclidean([1, 2, 0])),
    "tree": walked,
    "angular": partial(nb.AngularLSH, FRAME, bits=8, tables=2, random_state=0),
    "hamming": partial(nb.HammingLSH, X > 0, bits=3, tables=2, random_state=0),
    "scaler": fitted(Standardizer),
    "perceptron": fitted(partial(nw.Perceptron, "threshold", random_state=0), Y > 0),
    "classifier": fitted(partial(nw.NetworkClassifier, snapshots=[5], **QUICK), LABELS),
    "regressor": fitted(
        partial(nw.NetworkRegressor, validation=0.25, patience=2, restarts=2, **QUICK)
    ),
    "autoencoder": fitted(partial(nw.Autoencoder, **QUICK)),
    "network": partial(nw.Network, [3, 4, 2], response="gaussian", random_state=0),
    "hopfield": fitted(nw.Hopfield, X=np.sign(X[:2])),
}


def use(model):
    """Return, by name, all that a user can ask of a stored model."""
    rows = Q > 0 if isinstance(model, nb.HammingLSH) else Q
    if hasattr(model, "feature_names_in_"):
        named = "a" in model.feature_names_in_
        rows = pd.DataFrame(Q, columns=FRAME.columns if named else None)
    questions = {
        "predict": lambda: model.predict(rows),
        "predict_proba": lambda: model.predict_proba(rows),
        "transform": lambda: model.transform(rows),
        "decode": lambda: model.decode(Q[:, :2]),
        "query": lambda: model.query(rows, 4),
        "root": lambda: model.trace(Q[1], 2)[-1].best,
        "leave_one_out": lambda: model.leave_one_out(),
        "recall": lambda: model.recall(np.sign(Q), random_state=0),
        "history_": lambda: [*model.history_.loss, *model.history_.restart_losses],
    }
    return {name: ask() for name, ask in questions.items() if hasattr(model, name)}


def tree_steps(bound):
    steps = nb.KDTree(X, leaf_size=2).trace(Q[0], 2, bound=bound)
    return {
        "actions": [step.action for step in steps],
        "rows": np.concatenate([step.node.rows for step in steps]),
        "best": [pair for step in steps for pair in step.best],
    }


def tree_search():
    root = nb.KDTree(X, leaf_size=2).root
    return nb.tree_search(X, root, Q[0], 2, nb.Euclidean())


def hashed():
    R = POINTS.T[:, :24].reshape(3, 2, 12)[:, :, :2]
    tables = nb.build_tables(nb.hyperplane_bits(X, R))
    keys = nb.hyperplane_bits(Q, R)[0]
    return {
        "candidates": nb.candidates(tables, keys),
        "nearest": nb.lsh_search(X, tables, Q[0], keys, 3, nb.Euclidean()),
    }


def trained(**options):
    network = nw.Network([3, 8, 1], response="tanh", output="linear", random_state=0)
    history = nw.train(network, X, Y, epochs=40, random_state=0, **options)
    return vars(history) | {
        "snapshots": [copy.predict(Q) for copy in history.snapshots.values()],
        "predictions": network.predict(Q),
    }


def changed_after_fit(name, **changes):
    model = MODELS[name]()
    for option, value in changes.items():
        setattr(model, option, value)
    return model.predict(Q)


CALLS = {
    "linear_search": lambda: nb.linear_search(X, Q[0], 3, nb.Euclidean()),
    "vote": lambda: nb.vote(np.array([[0, 1, 1]]), D[:1], 3),
    "gaussian_weights": lambda: nb.gaussian_weights(D, 0.5),
    "tricube": lambda: tricube(D, 0.5),
    "kernel_regression": lambda: nb.kernel_regression(X, Y, Q[0], 0.5),
    "local_fit": lambda: [*nb.local_fit(X, Y, Q[0], np.exp(X[:, 0]), 2)],
    "local_fit, degree 0": lambda: nb.local_fit(X, Y, Q[0], np.exp(X[:, 0]), 0),
    "error_and_gradient": lambda: nb.error_and_gradient(X, Y[:, None], np.ones(3))[1],
    "descend_width": lambda: nb.descend_width(X, Y, 2.0, steps=20),
    "hart": lambda: [v[:4] for v in nb.hart(X, LABELS, range(40), nb.Euclidean())],
    "condense": lambda: nb.condense(X, LABELS, shuffle=True, random_state=0),
    "tree_search": tree_search,
    "trace": partial(tree_steps, True),
    "trace, unbounded": partial(tree_steps, False),
    "lsh_search": hashed,
    "train": partial(trained, momentum=0.9, weight_decay=0.01, snapshots=[0, 7]),
    "train, every remedy": partial(
        trained, batch_size=4, validation=0.3, patience=2, restarts=3
    ),
    "train, diverging": partial(trained, learning_rate=3, on_divergence="record"),
    "a new k": partial(changed_after_fit, "k-NN", k=9, weighting="uniform"),
    "a new degree": partial(changed_after_fit, "LOESS", k=20, degree=2),
}
