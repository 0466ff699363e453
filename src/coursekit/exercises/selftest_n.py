"""The self-test of the guide to the Nanjing lecture."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from coursekit._types import Array, Labels
from coursekit.datasets import make_xor
from coursekit.exercises.kinds import Exercise, Function, Goal
from coursekit.neighbors import KNNClassifier
from coursekit.networks import Network, train


def _judge_band(answer: Any) -> str | None:
    w, b, v = (np.ravel(answer[name]) for name in ("w", "b", "v"))
    if not len(w) == len(b) == len(v) == 2:
        return "Give two numbers each for w, b and v: one for each hidden unit."
    for x, wanted in enumerate([0, 0, 1, 1, 0]):
        hidden = (np.round(w * x + b, 9) > 0).astype(int)
        output = int(np.round(hidden @ v + answer["c"], 9) > 0)
        if output != wanted:
            return (
                f"At x = {x} the hidden units say {hidden.tolist()}, "
                f"and the output is {output}. It should be {wanted}."
            )
    return None


def _judge_seeds(answer: Any) -> str | None:
    X, y = make_xor()
    for fate, other in [("solves", "sticks"), ("sticks", "solves")]:
        network = Network([2, 2, 1], scale=1, random_state=answer[fate])
        train(network, X, y, epochs=2000, learning_rate=4, momentum=0.9)
        loss = network.loss(X, y)
        if (loss < 0.05) != (fate == "solves"):
            return f"Seed {answer[fate]} ends at L = {loss:.3f}: it {other}."
    return None


def _classify(X: Array, y: Labels, Q: Array, k: int) -> Labels:
    return KNNClassifier(k).fit(X, y).predict(Q)


def _classify_cases() -> Iterator[tuple[Any, ...]]:
    X, y = np.array([[0.0], [2.0], [3.0]]), np.array([1, 0, 0])
    yield X, y, np.array([[0.5]]), 1
    yield X, y, np.array([[0.5]]), 3
    rng = np.random.default_rng(0)
    for k in (1, 5):
        X, Q = rng.normal(size=(20, 3)), rng.normal(size=(8, 3))
        yield X, rng.integers(2, size=20), Q, k


EXERCISES: dict[str, Exercise] = {
    "N.1": Goal(
        _judge_band,
        {"At x = 4": {"w": [1, 1], "b": [-1.5, -3.5], "v": [1, 1], "c": -0.5}},
    ),
    "N.2": Goal(_judge_seeds, {"ends at L = ": {"solves": 0, "sticks": 0}}),
    "N.3": Function(
        _classify,
        _classify_cases,
        {
            "Only the nearest point has a say. Let all k vote.": (
                lambda X, y, Q, k: _classify(X, y, Q, 1)
            ),
        },
    ),
}
