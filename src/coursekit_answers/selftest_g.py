"""The self-test of the guide to Guestrin's lecture."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from numbers import Real

import numpy as np

from coursekit._base.types import Array, Labels
from coursekit.evaluation import leave_one_out
from coursekit.exercises.comparing import plain
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.neighbors import (
    KernelRegressor,
    KNNClassifier,
    KNNRegressor,
    LinearSearch,
    LocallyWeightedRegressor,
)
from coursekit.networks import sigmoid


def _finite(*values: object) -> bool:
    return all(
        isinstance(value, Real) and abs(float(value)) < np.inf for value in values
    )


def _judge_gate(answer: object) -> str | None:
    answer = plain(answer)
    if not isinstance(answer, dict) or not {"w", "b"} <= answer.keys():
        return "Pass a dictionary with the keys ['w', 'b']."
    w, b = answer["w"], answer["b"]
    if not isinstance(w, list) or len(w) != 3 or not _finite(*w):
        return "Give w as a list of three finite numbers, one for each input."
    if not _finite(b):
        return "Give b as one finite number."
    for x in product((0, 1), repeat=3):
        z = round(float(b + np.dot(w, x)), 9)  # 0.7 + 0.1 - 0.8 is 0
        fires = z >= 0
        should_fire = x[0] == 1 and (x[1] == 1 or x[2] == 1)
        found = f"At x = {x} the sum is {z:g}"
        if should_fire and not fires:
            return f"{found}: the neuron stays off, but should fire."
        if fires and not should_fire:
            return f"{found}: the neuron fires, but should stay off."
    return None


def _exponential_step(X: Array, y: Array, w: Array, eta: float) -> Array:
    o = np.exp(X @ w)
    return w + eta * X.T @ ((y - o) * o)


def _with_sigmoid_slope(X: Array, y: Array, w: Array, eta: float) -> Array:
    o = np.exp(X @ w)
    return w + eta * X.T @ ((y - o) * o * (1 - o))


def _one_at_a_time(X: Array, y: Array, w: Array, eta: float) -> Array:
    for i in range(len(X)):
        w = _exponential_step(X[[i]], y[[i]], w, eta)
    return w


def _step_cases() -> Iterator[tuple[Array, Array, Array, float]]:
    yield np.array([[2.0]]), np.array([3.0]), np.zeros(1), 1.0
    yield np.array([[1], [0]]), np.array([2, 0]), np.array([0.5]), 0.5
    rng = np.random.default_rng(0)
    for n, d, eta in [(2, 1, 0.5), (2, 2, 0.1), (2, 3, 2.0), (5, 3, 0.25)]:
        X = rng.normal(size=(n, d)).round(1)
        y = rng.normal(size=n).round(1)
        w = rng.normal(size=d).round(1)
        yield X, y, w, eta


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


def _derivatives_times(factor: float, *names: str) -> dict[str, float]:
    return {name: factor * _chain_by_hand()[name] for name in names}


_ERRORS = {
    "training": [32, 18, 11, 4, 0],
    "validation": [33, 21, 16, 19, 25],
    "test": [34, 20, 18, 17, 26],
}


def _read_the_curves(
    choose: str = "validation", report: str = "test"
) -> dict[str, int | str]:
    best = int(np.argmin(_ERRORS[choose]))
    return {
        "epoch to keep": [10, 30, 100, 300, 1000][best],
        "error to report": _ERRORS[report][best],
        "fault at 10": "bias",
        "fault at 1000": "variance",
    }


def _pick_k(
    predict: Callable[..., Labels] = leave_one_out,
    count: Callable[[Labels], float] = np.sum,
) -> dict[str, float]:
    x = [0, 1, 3, 7, 20, 22, 26, 35]
    y = np.array(list("aababbbb"))
    counts = {}
    for k in (1, 3, 7):
        wrong = predict(KNNClassifier(k), x, y) != y
        counts[f"wrong at k = {k}"] = count(wrong)
    return counts


_X, _Y = [0, 1, 2], [0, 3, 6]


def _jump(model: KNNRegressor | KernelRegressor) -> float:
    left, right = model.fit(_X, _Y).predict([0.5 - 1e-9, 0.5 + 1e-9])
    return float(abs(right - left))


def _kernel_average(width: float, q: float) -> float:
    return float(KernelRegressor(width=width).fit(_X, _Y).predict([q])[0])


def _smoothness() -> dict[str, float]:
    return {
        "jump of 1-NN": _jump(KNNRegressor(1)),
        "jump of kernel regression": _jump(KernelRegressor(width=1)),
        "huge width": _kernel_average(1e6, q=2),
    }


def _beyond_the_data(width: float = 2) -> dict[str, float]:
    predictions = {}
    for degree in (0, 1):
        model = LocallyWeightedRegressor(width=width, degree=degree).fit(_X, _Y)
        predictions[f"degree {degree}"] = model.predict([3])[0]
    return predictions


def _judge_irrelevant(answer: object) -> str | None:
    answer = plain(answer)
    keys = ["second feature of A", "second feature of B"]
    if not isinstance(answer, dict) or not set(keys) <= answer.keys():
        return f"Pass a dictionary with the keys {keys}."
    a, b = (answer[key] for key in keys)
    if not _finite(a, b):
        return "Give one finite number for A, and one for B."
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
    "G.1": Goal(_judge_gate),
    "G.2": Function(
        _exponential_step,
        _step_cases,
        slips={
            "The derivative of the activation function is missing.": (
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
            "You updated after each example. Add over them all, and step once.": (
                _one_at_a_time
            ),
            "The ½ in the loss cancels the 2 from the square.": (
                lambda X, y, w, eta: _exponential_step(X, y, w, 2 * eta)
            ),
            "Multiply the change by the learning rate, eta.": (
                lambda X, y, w, eta: _exponential_step(X, y, w, 1)
            ),
        },
        may_change=("w",),
    ),
    "G.3": Values(
        _chain_by_hand,
        slips={
            "That is the way downhill. The derivative has the other sign.": partial(
                _derivatives_times, -1, "dL/dv", "dL/du"
            ),
            "A factor of 2 is missing: the chain passes through both v and x.": partial(
                _derivatives_times, 1 / 2, "dL/du"
            ),
            "Check each factor: the loss has a ½, and the weight v multiplies h.": (
                partial(_derivatives_times, 2, "dL/dv", "dL/du")
            ),
            "A sigmoid's slope, g(1 − g), is missing from the chain.": partial(
                _derivatives_times, 1 / (0.5 * (1 - 0.5)), "dL/dv", "dL/du"
            ),
            "The output's sum is v h − 1. You left out the −1.": lambda: {
                "output": sigmoid(2 * sigmoid(0))
            },
        },
        tolerance=0.00051,
        fractions=("output",),
    ),
    "G.4": Values(
        _read_the_curves,
        slips={
            "The test set may not take part in the choice.": partial(
                _read_the_curves, choose="test"
            ),
            "The training error cannot show overfitting, so it may not choose.": (
                partial(_read_the_curves, choose="training")
            ),
            "The validation error made the choice, so it is too optimistic.": partial(
                _read_the_curves, report="validation"
            ),
            "The training error says little about new data.": partial(
                _read_the_curves, report="training"
            ),
            "Give the error in percent, as the table does.": lambda: {
                "error to report": int(_read_the_curves()["error to report"]) / 100
            },
            "Compare the training error with the other two. Is there a gap?": lambda: {
                "fault at 10": "variance",
                "fault at 1000": "bias",
            },
        },
    ),
    "G.5": Values(
        _pick_k,
        slips={
            "A point may not be its own neighbor: leave it out.": partial(
                _pick_k, predict=lambda model, x, y: model.fit(x, y).predict(x)
            ),
            "You counted the points that are right. Count the mistakes.": partial(
                _pick_k, count=lambda wrong: np.sum(~wrong)
            ),
            "Give the number of mistakes, not their fraction.": partial(
                _pick_k, count=np.mean
            ),
        },
    ),
    "G.6": Values(
        _smoothness,
        slips={
            "That is a tiny width. A huge one weighs all points alike.": lambda: {
                "huge width": _kernel_average(0.1, q=2)
            },
            "That is the prediction at 0.5. Compare those just left and right of it.": (
                lambda: {"jump of kernel regression": _kernel_average(1, q=0.5)}
            ),
            "That is 1-NN's jump. Does any Gaussian weight change suddenly?": lambda: {
                "jump of kernel regression": _jump(KNNRegressor(1))
            },
            "1-NN copies one point's y, and never averages two.": lambda: {
                "jump of 1-NN": np.mean(_Y[:2]) - _Y[0]
            },
        },
    ),
    "G.7": Values(
        _beyond_the_data,
        slips={
            "Slide 42 squares each weight.": lambda: {
                "degree 0": _kernel_average(2, q=3)
            },
            "In the exponent, divide by K², not by K.": partial(
                _beyond_the_data, width=np.sqrt(2)
            ),
            "That is the plain mean. Nearer points get more weight.": lambda: {
                "degree 0": np.mean(_Y)
            },
            "That is the line's slope. Give its value at q.": lambda: {
                "degree 1": np.polyfit(_X, _Y, 1)[0]
            },
        },
    ),
    "G.8": Goal(_judge_irrelevant),
}
