"""All versions of a problem take the same work."""

import numpy as np
import pytest

from coursekit.neighbors import KDTree, hart
from coursekit.neighbors.metrics import as_metric
from tools.sheets.problems import KINDS


def zeros(*arrays):
    """Count the terms that a student can leave out."""
    return [np.count_nonzero(np.array(array, dtype=float) == 0) for array in arrays]


def roots(points, q):
    """Count the distances that need a square root."""
    return np.all(np.subtract(points, q) != 0, axis=1).sum()


def search(p, key):
    steps = KDTree(p.X, leaf_size=1).trace(p.q)
    measured = [p.X[step.node.rows[0]] for step in steps if step.action == "measure"]
    positions = [np.clip(p.q, step.node.low, step.node.high) for step in steps]
    return len(steps), len(measured), roots(measured, p.q), roots(positions, p.q)


def passes(p, key):
    X = np.array(p.x, dtype=float)[:, None]
    visits = hart(X, np.array(p.y), range(8), as_metric("euclidean"))
    return [visit.pass_number for visit in visits]


def epochs_and_terms(p, key):
    deviations = p.predictions - np.mean(p.predictions)
    return 8 <= key["stops after"] <= 10, zeros(deviations)


# What could differ between versions, besides the size of the worked key.
WORK = {
    "vote": lambda p, key: roots(p.X, p.q),
    "distances": lambda p, key: zeros(np.subtract(p.X, p.q)),
    "dimensions": lambda p, key: zeros(np.subtract(p.X, p.q)),
    "kernel": lambda p, key: len({abs(x - p.q) for x in p.x} - {0}),
    "local-line": lambda p, key: zeros(
        np.subtract(p.x, key[r"$\bar x$"]), np.subtract(p.y, key[r"$\bar y$"])
    ),
    "tree": search,
    "condensing": passes,
    "neuron": lambda p, key: (len(key["corrections"]), p.eta == 1),
    "hidden-layer": lambda p, key: zeros(p.X, key["$(o_3, o_4)$"]),
    "backpropagation": lambda p, key: (
        [key[f"$o_{j}$"] == 0.5 for j in (3, 4, 5)],
        p.eta == 1,
    ),
    "descent": lambda p, key: zeros(np.subtract(p.w, p.best)),
    "overfitting": epochs_and_terms,
    "codes": lambda p, key: len(np.unique(abs(np.add(p.W, p.b)))),
    "projection": lambda p, key: zeros(np.subtract(p.X, key["mean"]), key["codes"]),
    "hopfield": lambda p, key: np.count_nonzero(np.subtract(p.s, key["state"])),
    "boundary": lambda p, key: zeros(np.diff(key["boundary"], axis=0)),
    "invariance": lambda p, key: zeros(np.subtract(p.X, p.q)),
    "threshold": lambda p, key: (abs(sum(p.F) - 4), abs(sum(p.G) - 4)),
    "margin": lambda p, key: (key["mistakes"] in (3, 4), zeros(p.X)),
    "softmax": lambda p, key: (zeros(key["sums"]), p.eta * p.h[0] == 1),
    "costs": lambda p, key: zeros(np.subtract(p.train, key["mean"])),
    "graph": lambda p, key: (
        list(p.operations.values()).count("multiply"),
        zeros(key["gradients of $r, v, u$"], key["gradients of $a, b, c$"][1]),
    ),
    "attention": lambda p, key: zeros(p.q, p.X, key["scores"]),
}


@pytest.mark.parametrize("kind", WORK)
def test_every_version_takes_the_same_steps(drawn, kind):
    first, *others = [WORK[kind](p, key) for p, key in drawn(kind)]
    assert others == [first] * len(others)


@pytest.mark.parametrize("kind", KINDS)
def test_every_key_has_as_many_lines_and_cells(problems, kind):
    def size(problem):
        workings = [part.working for part in problem.parts]
        return [(working.count("\n"), working.count(" | ")) for working in workings]

    first, *others = [size(problem) for problem in problems(kind)]
    assert others == [first] * len(others)
