"""The self-test of the guide to Guestrin's lecture."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from coursekit._types import Array
from coursekit.evaluation import leave_one_out
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.neighbors import (
    KernelRegressor,
    KNNClassifier,
    KNNRegressor,
    LinearSearch,
    LocallyWeightedRegressor,
)
from coursekit.networks import sigmoid


def _judge_gate(answer: Any) -> str | None:
    if np.shape(answer["w"]) != (3,):
        return "Give three weights, one for each input."
    for x in product((0, 1), repeat=3):
        z = round(answer["b"] + np.dot(answer["w"], x), 9)  # 0.7 + 0.1 - 0.8 is 0
        wanted = bool(x[0] and (x[1] or x[2]))
        if (z >= 0) != wanted:
            does, should = ("stays off", "fire") if wanted else ("fires", "stay off")
            return (
                f"At x = {x} the sum is {z:g}: the neuron {does}, but should {should}."
            )
    return None


def _exponential_step(X: Array, y: Array, w: Array, eta: float) -> Array:
    o = np.exp(X @ w)
    return w + eta * X.T @ ((y - o) * o)


def _with_sigmoid_slope(X: Array, y: Array, w: Array, eta: float) -> Array:
    o = np.exp(X @ w)
    return w + eta * X.T @ ((y - o) * o * (1 - o))


def _step_cases() -> Iterator[tuple[Any, ...]]:
    yield np.array([[2.0]]), np.array([3.0]), np.zeros(1), 1.0
    rng = np.random.default_rng(0)
    for n, d in [(2, 1), (5, 3)]:
        yield rng.normal(size=(n, d)), np.arange(n) % 2.0, rng.normal(size=d), 0.5


def _chain_by_hand() -> dict[str, float]:
    """Measure the slopes, so that the answer does not lean on the formula."""

    def out(u: float, v: float) -> float:
        return float(sigmoid(v * sigmoid(2 * u) - 1))

    def loss(u: float, v: float) -> float:
        return (1 - out(u, v)) ** 2 / 2

    h = 1e-6
    return {
        "output": out(0, 2),
        "dL/dv": (loss(0, 2 + h) - loss(0, 2 - h)) / (2 * h),
        "dL/du": (loss(h, 2) - loss(-h, 2)) / (2 * h),
    }


def _read_the_curves() -> dict[str, Any]:
    epochs = [10, 30, 100, 300, 1000]
    validation, test = [33, 21, 16, 19, 25], [34, 20, 18, 17, 26]
    best = int(np.argmin(validation))
    return {
        "epoch to keep": epochs[best],
        "error to report": test[best],
        "fault at 10": "bias",
        "fault at 1000": "variance",
    }


def _pick_k() -> dict[str, int]:
    x, y = [0, 1, 3, 7, 20, 22, 26, 35], np.array(list("aababbbb"))
    return {
        f"wrong at k = {k}": int(np.sum(leave_one_out(KNNClassifier(k), x, y) != y))
        for k in (1, 3, 7)
    }


_X, _Y = [0, 1, 2], [0, 3, 6]


def _smoothness() -> dict[str, float]:
    def jump(model: Any) -> float:
        return float(np.ptp(model.fit(_X, _Y).predict([0.5 - 1e-9, 0.5 + 1e-9])))

    return {
        "jump of 1-NN": jump(KNNRegressor(1)),
        "jump of kernel regression": jump(KernelRegressor(width=1)),
        "huge width": KernelRegressor(width=1e6).fit(_X, _Y).predict([2])[0],
    }


def _beyond_the_data() -> dict[str, float]:
    return {
        name: LocallyWeightedRegressor(width=2, degree=degree)
        .fit(_X, _Y)
        .predict([3])[0]
        for name, degree in [("degree 0", 0), ("degree 1", 1)]
    }


def _judge_irrelevant(answer: Any) -> str | None:
    a, b = answer["second feature of A"], answer["second feature of B"]
    if max(abs(a), abs(b)) > 3:
        return "Keep both values between -3 and 3."
    distances, rows = LinearSearch([[1, a], [3, b]]).query([[0, 0]], k=2)
    near, far = distances[0]
    if np.isclose(near, far):
        return f"A and B tie, both {near:.2f} from the query. Make B the nearer."
    if rows[0, 0] == 0:
        return f"A is still the nearest: {near:.2f} from the query, against {far:.2f}."
    return None


EXERCISES: dict[str, Exercise] = {
    "G.1": Goal(
        _judge_gate,
        {
            "At x = (0, 1, 1)": {"w": [1, 1, 1], "b": -1.5},
            "the neuron stays off": {"w": [1, 1, 1], "b": -2.5},
        },
    ),
    "G.2": Function(
        _exponential_step,
        _step_cases,
        {
            "The middle link of the chain, the response's slope, is missing.": (
                lambda X, y, w, eta: w + eta * X.T @ (y - np.exp(X @ w))
            ),
            "That is the change alone. Add it to the old weights.": (
                lambda X, y, w, eta: _exponential_step(X, y, w, eta) - w
            ),
            "o(1 − o) is the sigmoid's slope. What is the slope of exp(z)?": (
                _with_sigmoid_slope
            ),
            "That step goes uphill: check the sign.": (
                lambda X, y, w, eta: _exponential_step(X, y, w, -eta)
            ),
            "The slide adds over the examples; it does not average.": (
                lambda X, y, w, eta: _exponential_step(X, y, w, eta / len(X))
            ),
        },
    ),
    "G.3": Values(
        _chain_by_hand,
        {
            "That is the way downhill. The derivative has the other sign.": {
                "dL/dv": 0.0625,
                "dL/du": 0.125,
            },
            "A factor of 2 is missing: the chain passes through both v and x.": {
                "dL/du": -0.0625
            },
        },
        tolerance=0.00051,
    ),
    "G.4": Values(
        _read_the_curves,
        {
            "The test set may not take part in the choice.": {
                "epoch to keep": 300,
                "error to report": 17,
            },
            "The validation error made the choice, so it flatters.": {
                "error to report": 16
            },
        },
    ),
    "G.5": Values(
        _pick_k,
        {"A point may not be its own neighbor: leave it out.": {"wrong at k = 1": 0}},
    ),
    "G.6": Values(
        _smoothness,
        {
            "That is a tiny width. A huge one weighs all points alike.": {
                "huge width": 6
            }
        },
    ),
    "G.7": Values(
        _beyond_the_data,
        {"Slide 42 squares each weight.": {"degree 0": 4.6135}},
    ),
    "G.8": Goal(
        _judge_irrelevant,
        {
            "A is still the nearest": {
                "second feature of A": 2,
                "second feature of B": 0,
            },
            "A and B tie": {"second feature of A": 3, "second feature of B": 1},
        },
    ),
}
