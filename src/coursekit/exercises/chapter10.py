"""Exercises of chapter 10, The neuron."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from coursekit._types import Array
from coursekit.datasets import load_penguins
from coursekit.evaluation import Standardizer
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Perceptron
from coursekit.networks.perceptron import update


def _summed(
    X: Array, y: Array, w: Array, b: float, eta: float, rule: str
) -> tuple[Array, float]:
    inputs = np.column_stack([np.ones(len(X)), X])
    new = update(np.r_[b, w], inputs, y, eta * len(X), rule)
    return new[1:], new[0]


def _step(X: Array, y: Array, w: Array, b: float, eta: float) -> tuple[Array, float]:
    return _summed(X, y, w, b, eta, "squared")


def _without_bias_in_sum(
    X: Array, y: Array, w: Array, b: float, eta: float
) -> tuple[Array, float]:
    new, change = _step(X, y, w, 0, eta)
    return new, b + change


def _bias_for_each_example(
    X: Array, y: Array, w: Array, b: float, eta: float
) -> tuple[Array, list[float]]:
    biases = [_step(X[[i]], y[[i]], w, b, eta)[1] for i in range(len(X))]
    return _step(X, y, w, b, eta)[0], biases


def _step_cases() -> Iterator[tuple[Any, ...]]:
    yield np.array([[2.0]]), np.array([1.0]), np.array([0.0]), 0.0, 1.0
    yield np.array([[2.0], [-1.0]]), np.array([1.0, 0.0]), np.array([0.5]), 1.0, 0.5
    rng = np.random.default_rng(0)
    yield rng.normal(size=(7, 3)), np.arange(7.0) % 2, rng.normal(size=3), -0.4, 0.1


def _bad_record() -> dict[str, Any]:
    measured, species = load_penguins(["flipper_length_mm", "bill_depth_mm"])
    X = Standardizer().fit(measured).transform(np.vstack([measured, [1900, 18]]))
    y = np.append(species == "Gentoo", False)
    wrong = {}
    for rule in ["likelihood", "squared"]:
        neuron = Perceptron(rule, epochs=3000, standardize=False).fit(X, y)
        wrong[rule] = np.sum((neuron.predict(X) != y)[:-1])
    return wrong


def _by_hand() -> dict[str, Any]:
    w, X, y = np.array([1.0, 1, -1]), np.array([[1.0, 2, 3]]), np.zeros(1)
    rules = ["likelihood", "squared", "threshold"]
    return {rule: update(w, X, y, 2, rule) for rule in rules}


def _judge_feature(feature: Any) -> str | None:
    if not callable(feature):
        return "Pass the function itself, without calling it."
    values = [feature(x1, x2) for x1 in (0, 1) for x2 in (0, 1)]
    if any(value is None for value in values):
        return "The function gives None. Is a `return` missing?"
    x3 = np.array(values, dtype=float).reshape(4)
    if not np.isfinite(x3).all():
        return f"The feature must be finite, but at the corners it is {x3.tolist()}."
    # The diagonals cross in the plane. A plane fits between them once they miss.
    if abs(x3[0] + x3[3] - x3[1] - x3[2]) > 1e-9 * abs(x3).max():
        return None
    return (
        f"At the four corners your feature is {x3.tolist()}. That is a weighted sum of "
        "x1, x2 and 1, which the neuron could form already."
    )


EXERCISES: dict[str, Exercise] = {
    "10.1": Function(
        _step,
        _step_cases,
        slips={
            "That is the likelihood rule. Multiply δ by ŷ (1 − ŷ).": (
                lambda X, y, w, b, eta: _summed(X, y, w, b, eta, "likelihood")
            ),
            "You went uphill. δ already holds the minus sign, so add.": (
                lambda X, y, w, b, eta: _step(X, y, w, b, -eta)
            ),
            "You averaged over the examples. Here, sum them.": (
                lambda X, y, w, b, eta: _step(X, y, w, b, eta / len(X))
            ),
            "The bias learns too: it is a weight whose input is 1.": (
                lambda X, y, w, b, eta: (_step(X, y, w, b, eta)[0], b)
            ),
            "The sum z needs the bias: X @ w + b.": _without_bias_in_sum,
            "There is one bias, so add up the deltas for it.": _bias_for_each_example,
            "Return w first, then b.": (
                lambda X, y, w, b, eta: _step(X, y, w, b, eta)[::-1]
            ),
        },
    ),
    "10.2": Values(
        _bad_record,
        slips={
            "Train on the spoiled records, not on the real birds.": {"likelihood": 0},
            "Count only the 342 real birds, without the bad record.": {"squared": 1},
            "Pass standardize=False, or the bad record sets the scale.": {
                "squared": 15
            },
        },
    ),
    "10.3": Values(
        _by_hand,
        slips={
            "δ is y − ŷ, which is negative here: the output must fall.": {
                "likelihood": [2, 3, 2],
                "squared": [1.25, 1.5, -0.25],
                "threshold": [3, 5, 5],
            },
            "The bias moves too, by η δ.": {
                "likelihood": [1, -1, -4],
                "squared": [1, 0.5, -1.75],
                "threshold": [1, -3, -7],
            },
            "The bias comes first: b, w1, w2.": {
                "likelihood": [-1, -4, 0],
                "squared": [0.5, -1.75, 0.75],
                "threshold": [-3, -7, -1],
            },
            "Multiply each change by η = 2, and take ŷ from this rule's response.": {
                "likelihood": [0.5, 0, -2.5],
                "squared": [0.875, 0.75, -1.375],
                "threshold": [0, -1, -4],
            },
            "The sigmoid's slope ŷ (1 − ŷ) is 1/4 here.": {"squared": [0.5, 0, -2.5]},
            "Guestrin's step is 1 at z = 0, so this example is a mistake.": {
                "threshold": [1, 1, -1]
            },
        },
    ),
    "10.4": Goal(
        _judge_feature,
        slips={
            "could form already": lambda x1, x2: x1**2 + x2**2,
            "`return` missing": lambda x1, x2: None,
            "must be finite": lambda x1, x2: np.inf,
            "Pass the function itself": 1,
        },
    ),
}
