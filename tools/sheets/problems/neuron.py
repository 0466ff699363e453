"""One neuron, trained by each of chapter 10's three rules."""

import math
from fractions import Fraction
from random import Random
from typing import NamedTuple

from tools.sheets.answers import Choice, Numbers, Selection, Slips
from tools.sheets.markup import Exact, Number, blocks, products, show, table, term
from tools.sheets.problem import Part, Problem, agreed, require, rounded

WEIGHTS = [Fraction(halves, 2) for halves in (-4, -3, -2, -1, 1, 2, 3, 4)]
INPUTS = (-2, -1, 1, 2, 3)
RATES: list[Exact] = [Fraction(1, 2), 1, 2]
ITEMS = ("$b$", "$w_1$", "$w_2$")
SQUARE = "the error is squared in the update"
DERIVATIVE = "the sigmoid's slope is a factor"
HALF = "the loss has the factor 1/2"
REASONS = (SQUARE, DERIVATIVE, HALF)
WRONG_REASONS = {
    "The loss contains the squared error, but the step uses the "
    "loss's derivative.": SQUARE,
    "The 1/2 cancels when we differentiate the square.": HALF,
}
BACKWARDS = r"Check the sign: the step must move $\hat y$ toward the target."
NO_RATE = r"Multiply the step by the learning rate $\eta$."

Weights = tuple[Number, ...]  # b, w₁ and w₂
Features = tuple[int, ...]


class Visit(NamedTuple):
    """What Rosenblatt's rule does with one example: a row of the key's table."""

    example: int
    z: Number
    y_hat: int
    delta: int
    weights: Weights


def _sum(w: Weights, x: Features) -> Number:
    return w[0] + w[1] * x[0] + w[2] * x[1]


def _step(w: Weights, x: Features, change: Number) -> Weights:
    """Return the weights after a step in which η δ is `change`."""
    return tuple(w_j + change * x_j for w_j, x_j in zip(w, (1, *x)))


def _agreed_step(
    w: Weights, x: Features, eta: Exact, delta: float, exact_delta: float
) -> Weights:
    """Return the weights after a step, the same whether or not δ was rounded."""
    by_hand = _step(w, x, eta * delta)
    exact = _step(w, x, eta * exact_delta)
    return tuple(agreed(w_j, exact_j, 2) for w_j, exact_j in zip(by_hand, exact))


def _rosenblatt(w: Weights, X: list[Features], y: list[int], eta: Exact) -> list[Visit]:
    visits = []
    for example, (x, target) in enumerate(zip(X, y), 1):
        z = _sum(w, x)
        require(z != 0)  # where the two lectures' step functions differ
        y_hat = int(z > 0)
        delta = target - y_hat
        w = _step(w, x, eta * delta)
        visits.append(Visit(example, z, y_hat, delta, w))
    return visits


def _step_slips(w: Weights, x: Features, eta: Exact, delta: float) -> Slips:
    return {
        BACKWARDS: _step(w, x, -eta * delta),
        NO_RATE: _step(w, x, delta),
    }


def _rosenblatt_slips(
    w: Weights, X: list[Features], eta: Exact, visits: list[Visit]
) -> Slips:
    without_rate = w
    for x, visit in zip(X, visits):
        without_rate = _step(without_rate, x, visit.delta)
    return {
        NO_RATE: without_rate,
        "Go on after the first correction, from the weights that it leaves.": (
            visits[0].weights
        ),
    }


def neuron(rng: Random) -> Problem:
    w = tuple(rng.sample(WEIGHTS, 3))
    eta = rng.choice(RATES)
    X = [tuple(rng.sample(INPUTS, 2)) for _ in range(3)]
    x = X[0]
    z = _sum(w, x)
    require(1 <= abs(float(z)) <= 4)
    require(len(set(X)) == 3)
    # The first example is classified wrongly, which is where the two losses differ.
    y = [int(z < 0), rng.randint(0, 1), rng.randint(0, 1)]
    visits = _rosenblatt(w, X, y, eta)
    corrections = [visit.example for visit in visits if visit.delta != 0]
    require(len(set(y)) == 2)
    require(len(corrections) == 2)

    output = 1 / (1 + math.exp(-z))
    y_hat = rounded(output, 3)
    slope = output * (1 - output)
    error = y[0] - output
    delta = rounded(error, 3)
    small = agreed(delta * y_hat * (1 - y_hat), error * slope, 3)
    likelihood = _agreed_step(w, x, eta, delta, error)
    squared = _agreed_step(w, x, eta, small, error * slope)

    likelihood_slips = _step_slips(w, x, eta, error) | {
        r"With the cross-entropy, the factor $\hat y (1 - \hat y)$ cancels.": (
            _step(w, x, eta * error * slope)
        )
    }
    squared_slips = _step_slips(w, x, eta, error * slope) | {
        "That is the step on the cross-entropy. Apply the chain rule to the squared "
        "loss.": _step(w, x, eta * error)
    }

    def update(delta: float) -> str:
        return (
            rf"$(b, w_1, w_2) \leftarrow {show(w)} + {show(eta)} \times "
            rf"{term(delta, 3)} \times {show((1, *x))}$."
        )

    output_slips: Slips = {
        "Check the sign in $e^{-z}$.": 1 - output,
        "Add the bias to the weighted sum.": 1 / (1 + math.exp(w[0] - z)),
    }
    correction_slips = {
        "An example that is classified correctly causes no correction.": [
            1,
            2,
            3,
        ],
        "Test each example with the weights that the one before has left.": [1],
    }
    return Problem(
        "Three rules for one neuron",
        10,
        {"w": w, "X": X, "y": y, "eta": eta},
        blocks(
            "A neuron has the weighted sum $z = b + w_1 x_1 + w_2 x_2$. Each part "
            f"starts again from $(b, w_1, w_2) = {show(w)}$, and uses the learning "
            rf"rate $\eta = {show(eta)}$.",
            table(
                ["Example", 1, 2, 3], ["Features $(x_1, x_2)$", *X], ["Target $y$", *y]
            ),
        ),
        [
            Part(
                r"The activation function is the sigmoid, so $\hat y = 1/(1 + e^{-z})$."
                r" Find $\hat y$ for example 1, to three decimals. Then take one step "
                "of gradient descent on the cross-entropy of this example alone (the "
                "likelihood rule). Give the new $(b, w_1, w_2)$ to two decimals.",
                blocks(
                    f"$z = {show(w[0])} + {products(w[1:], x)} = {show(z)}$, so "
                    rf"$\hat y = {y_hat:.3f}$ and "
                    rf"$\delta = y - \hat y = {show(delta, 3)}$.",
                    update(delta),
                ),
                {
                    r"$\hat y$": Numbers(y_hat, 3, slips=output_slips),
                    "cross-entropy": Numbers(
                        likelihood,
                        2,
                        ITEMS,
                        label="New weights",
                        slips=likelihood_slips,
                    ),
                },
                marks=3,
                lines=4,
                section="The likelihood rule and cross-entropy",
                alone=True,
            ),
            Part(
                "Start again, and take one step on example 1 with the sigmoid and the "
                r"squared loss $\frac{1}{2} (y - \hat y)^2$. Give the new "
                "$(b, w_1, w_2)$ to two decimals. Why is this step shorter than the "
                "step on the cross-entropy?",
                blocks(
                    rf"$\delta = (y - \hat y)\, \hat y (1 - \hat y) = {term(delta, 3)} "
                    rf"\times {y_hat:.3f} \times {1 - y_hat:.3f} = {show(small, 3)}$.",
                    update(small),
                    "The step is shorter because this delta also contains the "
                    r"sigmoid's derivative $\hat y (1 - \hat y)$. It is at most 1/4, "
                    "and near 0 when the neuron is saturated.",
                ),
                {
                    "squared loss": Numbers(
                        squared, 2, ITEMS, label="New weights", slips=squared_slips
                    ),
                    "reason": Choice(
                        DERIVATIVE,
                        REASONS,
                        listed=True,
                        label="The step is shorter because",
                        slips=WRONG_REASONS,
                    ),
                },
                marks=3,
                lines=5,
                section="The squared-loss rule",
            ),
            Part(
                r"The activation function is the step: $\hat y = 1$ if $z \ge 0$, "
                "and 0 otherwise. Apply Rosenblatt's rule, with the error "
                r"$y - \hat y$, to examples 1, 2 and 3, once each and in this order. "
                "Each example meets the weights that the one before has left. Which "
                "examples cause a correction? Give the final $(b, w_1, w_2)$.",
                blocks(
                    r"Each example adds $\eta\, \delta\, (1, x_1, x_2)$, where "
                    r"$\delta = y - \hat y$.",
                    table(
                        ["Example", "$z$", r"$\hat y$", r"$\delta$", "Weights after"],
                        *visits,
                    ),
                ),
                {
                    "corrections": Selection(
                        corrections,
                        (1, 2, 3),
                        label="Examples that cause a correction",
                        slips=correction_slips,
                    ),
                    "Rosenblatt's rule": Numbers(
                        visits[-1].weights,
                        items=ITEMS,
                        label="Final weights",
                        slips=_rosenblatt_slips(w, X, eta, visits),
                    ),
                },
                marks=3,
                lines=6,
                section="Rosenblatt's rule",
                alone=True,
            ),
        ],
        # A rate of 1 saves a step, and forgives a student who leaves it out.
        fair=eta != 1,
    )
