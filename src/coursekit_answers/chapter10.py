"""Exercises of chapter 10, The neuron."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from numbers import Real

import numpy as np

from coursekit._base.types import Array
from coursekit.datasets import load_penguins
from coursekit.evaluation import Standardizer
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Perceptron, sigmoid, sigmoid_derivative, step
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


def _one_by_one(
    X: Array, y: Array, w: Array, b: float, eta: float
) -> tuple[Array, float]:
    for i in range(len(X)):
        w, b = _step(X[[i]], y[[i]], w, b, eta)
    return w, b


def _bias_from_new_weights(
    X: Array, y: Array, w: Array, b: float, eta: float
) -> tuple[Array, float]:
    new = _step(X, y, w, b, eta)[0]
    return new, _step(X, y, new, b, eta)[1]


def _step_by(
    find_deltas: Callable[[Array, Array], Array],
) -> Callable[..., tuple[Array, float]]:
    """Return a step that finds its deltas from y and z in this way."""

    def squared_step(
        X: Array, y: Array, w: Array, b: float, eta: float
    ) -> tuple[Array, float]:
        change = eta * find_deltas(y, X @ w + b)
        return w + change @ X, b + change.sum()

    return squared_step


def _squared_deltas(y: Array, z: Array) -> Array:
    return (y - sigmoid(z)) * sigmoid_derivative(z)


def _bias_change_times(
    factor: float, X: Array, y: Array, w: Array, b: float, eta: float
) -> tuple[Array, float]:
    return _step(X, y, w, b, eta)[0], _step(X, y, w, b, factor * eta)[1]


def _with_integer_sums(
    X: Array, y: Array, w: Array, b: float, eta: float
) -> tuple[Array, float]:
    delta = _squared_deltas(y, X @ w + b)
    return w + eta * (delta @ X).astype(X.dtype), b + eta * delta.sum()


def _step_cases() -> Iterator[tuple[Array, Array, Array, float, float]]:
    yield np.array([[2.0]]), np.array([1.0]), np.array([0.0]), 0.0, 1.0
    yield np.array([[2.0], [-1.0]]), np.array([1.0, 0.0]), np.array([0.5]), 1.0, 0.5
    yield np.array([[1.0, 2], [0, -3]]), np.arange(2.0), np.array([1.5, 1]), 0.5, 2.0
    yield np.array([[2], [-1]]), np.array([1, 0]), np.array([0.5]), 0, 1  # integers
    yield np.array([[0.0]]), np.array([0.8]), np.array([1.0]), 0.0, 1.0
    yield np.array([[1000.0], [-1000]]), np.array([0.0, 1]), np.array([1.0]), 0.0, 1.0
    rng = np.random.default_rng(0)
    X = rng.normal(size=(7, 3)).round(1)
    w = rng.normal(size=3).round(1)
    yield X, np.arange(7.0) % 2, w, -0.4, 0.1


@cache
def _wrong_records(rule: str, learned: int, standardize: bool) -> Array:
    """Learn from the first records, and mark each mistake. The bad record is last."""
    measured, species = load_penguins(["flipper_length_mm", "bill_depth_mm"])
    X = Standardizer().fit(measured).transform(np.vstack([measured, [1900, 18]]))
    y = np.append(species == "Gentoo", False)
    neuron = Perceptron(rule, epochs=3000, standardize=standardize)
    return neuron.fit(X[:learned], y[:learned]).predict(X) != y


def _bad_record(
    learned: int = 343, counted: int = 342, standardize: bool = False
) -> dict[str, int]:
    return {
        rule: int(_wrong_records(rule, learned, standardize)[:counted].sum())
        for rule in ["likelihood", "squared"]
    }


def _by_hand(
    inputs: tuple[int, int, int] = (1, 2, 3),
    eta: float = 2,
    slope: Callable[[Array], Array | float] = lambda y_hat: y_hat * (1 - y_hat),
    threshold: Callable[[Array], Array | float] = step,
) -> dict[str, Array]:
    w = np.array([1, 1, -1])
    y = 0
    z = w @ [1, 2, 3]
    deltas = {
        "likelihood": y - sigmoid(z),
        "squared": (y - sigmoid(z)) * slope(sigmoid(z)),
        "threshold": y - threshold(z),
    }
    return {rule: w + eta * d * np.array(inputs) for rule, d in deltas.items()}


def _judge_feature(feature: object) -> str | None:
    if not callable(feature):
        return "Pass the function itself, without calling it."
    values = [feature(x1, x2) for x1, x2 in [(0, 0), (0, 1), (1, 0), (1, 1)]]
    if any(value is None for value in values):
        return "The function gives None. Is a `return` missing?"
    numbers = [np.ravel(value).tolist() for value in values]
    if not all(len(each) == 1 and isinstance(each[0], Real) for each in numbers):
        return "The function must return one number, the new feature."
    x3 = np.array(numbers, dtype=float).reshape(4)
    if not np.isfinite(x3).all():
        return f"The feature must be finite, but at the corners it is {x3.tolist()}."
    # The diagonals cross in the plane. A plane fits between them once they miss.
    if abs(x3[0] + x3[3] - x3[1] - x3[2]) > 1e-9 * abs(x3).max():
        return None
    return (
        f"At the four corners your feature is {x3.tolist()}. That is a weighted sum of "
        "x1, x2 and 1, which the neuron could compute already."
    )


def _count_deltas(y: Array, y_hat: Array, z: Array) -> Array:
    return (y - y_hat) / y_hat * sigmoid(z)


def _count_losses(y: Array, y_hat: Array) -> Array:
    return y_hat - y * np.log(y_hat)


def _with_factorial(y: Array, y_hat: Array) -> Array:
    return _count_losses(y, y_hat) + np.array([math.lgamma(count + 1) for count in y])


def _fit_counts(
    delta: Callable[[Array, Array, Array], Array] = _count_deltas,
    loss: Callable[[Array, Array], Array] = _count_losses,
) -> Callable[..., tuple[Array, float, float]]:
    """Return the training of a softplus neuron, with this delta and this loss."""

    def fit_counts(
        X: Array, y: Array, w: Array, b: float, eta: float, steps: int
    ) -> tuple[Array, float, float]:
        for _ in range(steps):
            z = X @ w + b
            change = eta * delta(y, np.logaddexp(0, z), z)
            w = w + change @ X
            b = b + change.sum()
        return w, b, loss(y, np.logaddexp(0, X @ w + b)).sum()

    return fit_counts


def _loss_one_step_early(
    X: Array, y: Array, w: Array, b: float, eta: float, steps: int
) -> tuple[Array, float, float]:
    fit_counts = _fit_counts()
    _, _, early_loss = fit_counts(X, y, w, b, eta, max(steps - 1, 0))
    w, b, _ = fit_counts(X, y, w, b, eta, steps)
    return w, b, early_loss


def _count_cases() -> Iterator[tuple[Array, Array, Array, float, float, int]]:
    for steps in (0, 1):  # the loss alone, then the delta too
        yield np.array([[2.0]]), np.array([3.0]), np.array([0.5]), 0.5, 0.5, steps
    X = np.array([[1.0, -2], [0.5, 1], [-1, 0]])
    yield X, np.array([0.0, 4, 1]), np.array([0.3, -0.2]), -0.4, 0.2, 3
    yield np.array([[2]]), np.array([3]), np.array([0.5]), 0, 1, 1  # integers
    # Both ends of the range of z, and then a large count.
    yield np.array([[1.0], [-1]]), np.array([0.0, 5]), np.array([15.0]), 0.0, 0.01, 1
    yield np.array([[2.0]]), np.array([400.0]), np.array([5.0]), 0.0, 0.5, 0


EXERCISES: dict[str, Exercise] = {
    "10.1": Function(
        _step,
        _step_cases,
        slips={
            "That is the likelihood rule. Multiply δ by ŷ (1 − ŷ).": (
                lambda X, y, w, b, eta: _summed(X, y, w, b, eta, "likelihood")
            ),
            "Your step increases the loss. δ contains the minus sign, so add.": (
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
            "You took a step for each example. Take one step for all.": _one_by_one,
            "Find the deltas once, from the old weights.": _bias_from_new_weights,
            "Multiply both changes by eta.": (
                lambda X, y, w, b, eta: _step(X, y, w, b, 1)
            ),
            "Multiply the bias's change by eta too.": (
                lambda X, y, w, b, eta: _bias_change_times(1 / eta, X, y, w, b, eta)
            ),
            "You averaged the deltas for the bias. Sum them.": (
                lambda X, *rest: _bias_change_times(1 / len(X), X, *rest)
            ),
            "The ½ in L cancels the 2 from the square.": (
                lambda X, y, w, b, eta: _step(X, y, w, b, 2 * eta)
            ),
            "The derivative is ŷ (1 − ŷ). Do not put ŷ through the sigmoid again.": (
                _step_by(lambda y, z: (y - sigmoid(z)) * sigmoid_derivative(sigmoid(z)))
            ),
            "Here y holds integers, so an array made like y drops the decimals of δ.": (
                _step_by(lambda y, z: _squared_deltas(y, z).astype(y.dtype))
            ),
            "Here X holds integers, so an array made like X drops the decimals.": (
                _with_integer_sums
            ),
            "Here exp overflows. Use `sigmoid`, and ŷ (1 − ŷ) as its derivative.": (
                _step_by(
                    lambda y, z: np.where(abs(z) > 709, np.nan, _squared_deltas(y, z))
                )
            ),
        },
        may_change=["w"],
    ),
    "10.2": Values(
        _bad_record,
        slips={
            "Train on the spoiled records, which include the bad one.": (
                partial(_bad_record, learned=342)
            ),
            "Count only the 342 correct records, without the bad one.": (
                partial(_bad_record, counted=343)
            ),
            "Pass standardize=False, or the bad record changes the scaling.": (
                partial(_bad_record, standardize=True)
            ),
            "You counted the correct predictions. Count the mistakes.": (
                lambda: {rule: 342 - wrong for rule, wrong in _bad_record().items()}
            ),
        },
    ),
    "10.3": Values(
        _by_hand,
        slips={
            "δ is y − ŷ, which is negative here: the output must decrease.": (
                partial(_by_hand, eta=-2)
            ),
            "The bias changes too, by η δ.": partial(_by_hand, inputs=(0, 2, 3)),
            "The bias comes first: b, w1, w2.": (
                lambda: {rule: np.roll(w, -1) for rule, w in _by_hand().items()}
            ),
            # For the threshold rule, the two mistakes give the same weights.
            "Multiply each change by η = 2, and take ŷ from this rule's own g.": (
                partial(_by_hand, eta=1)
            ),
            "The sigmoid's derivative has two factors, ŷ and 1 − ŷ.": (
                partial(_by_hand, slope=lambda y_hat: y_hat)
            ),
            "The squared-loss rule multiplies the error by the sigmoid's derivative.": (
                partial(_by_hand, slope=lambda y_hat: 1)
            ),
            "Guestrin's step is 1 at z = 0, so this example is a mistake.": (
                partial(_by_hand, threshold=lambda z: int(z > 0))
            ),
        },
    ),
    "10.4": Goal(_judge_feature),
    "10.5": Function(
        _fit_counts(),
        _count_cases,
        slips={
            "Your loss has the wrong sign. It comes from minus the logarithm of P.": (
                _fit_counts(loss=lambda y, y_hat: y * np.log(y_hat) - y_hat)
            ),
            "Your loss lacks the term that comes from the factor exp(−ŷ).": (
                _fit_counts(loss=lambda y, y_hat: -y * np.log(y_hat))
            ),
            "Here δ is not y − ŷ: the two factors of the chain rule do not cancel.": (
                _fit_counts(lambda y, y_hat, z: y - y_hat)
            ),
            "Your δ lacks the derivative of the activation function.": (
                _fit_counts(lambda y, y_hat, z: y / y_hat - 1)
            ),
            "Your δ belongs to the squared loss. Differentiate the new loss.": (
                _fit_counts(lambda y, y_hat, z: (y - y_hat) * sigmoid(z))
            ),
            "Your steps increase the loss. Check the sign of δ.": (
                _fit_counts(lambda y, y_hat, z: (1 - y / y_hat) * sigmoid(z))
            ),
            "You averaged the changes over the examples. Sum them.": _fit_counts(
                lambda y, y_hat, z: (y / y_hat - 1) * sigmoid(z) / len(y)
            ),
            "Compute the loss after the last step, from the final weights.": (
                _loss_one_step_early
            ),
            "Leave ln y! out of the loss. It does not depend on the weights.": (
                _fit_counts(loss=_with_factorial)
            ),
            "You averaged the losses of the examples. Sum them.": (
                _fit_counts(loss=lambda y, y_hat: _count_losses(y, y_hat) / len(y))
            ),
            "Here ŷ to the power y overflows. Take the logarithm on paper first.": (
                _fit_counts(loss=lambda y, y_hat: y_hat - np.log(y_hat**y))
            ),
            "The derivative of softplus is the sigmoid of z, not of ŷ.": (
                _fit_counts(lambda y, y_hat, z: _count_deltas(y, y_hat, y_hat))
            ),
            "Here y holds integers, so an array made like y drops the decimals of δ.": (
                _fit_counts(lambda y, *rest: _count_deltas(y, *rest).astype(y.dtype))
            ),
        },
        may_change=["w"],
    ),
}
