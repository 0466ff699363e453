"""One neuron, trained by each of chapter 10's three rules."""

import math
from fractions import Fraction
from random import Random

from tools.sheets.markup import blocks, products, show, table, term
from tools.sheets.problem import Part, Problem, agreed, require, rounded

WEIGHTS = [Fraction(halves, 2) for halves in (-4, -3, -2, -1, 1, 2, 3, 4)]
INPUTS = (-2, -1, 1, 2, 3)


def _sum(w: tuple, x: tuple) -> Fraction:
    return w[0] + w[1] * x[0] + w[2] * x[1]


def _step(w: tuple, x: tuple, change: float | Fraction) -> tuple:
    """Return (b, w₁, w₂) after a step in which η δ is `change`."""
    return tuple(w_j + change * x_j for w_j, x_j in zip(w, (1, *x)))


def _rosenblatt(w: tuple, X: list, y: list, eta: Fraction) -> list[list]:
    """Return each example's number, z, ŷ and δ, and the weights after it."""
    steps = []
    for i, (x, target) in enumerate(zip(X, y), 1):
        z = _sum(w, x)
        require(z != 0)  # where the two lectures' step functions differ
        delta = target - (z > 0)
        w = _step(w, x, eta * delta)
        steps.append([i, z, int(z > 0), delta, w])
    return steps


def neuron(rng: Random) -> Problem:
    w, eta = tuple(rng.sample(WEIGHTS, 3)), rng.choice([Fraction(1, 2), 1, 2])
    X = [tuple(rng.sample(INPUTS, 2)) for _ in range(3)]
    x, z = X[0], _sum(w, X[0])
    require(1 <= abs(z) <= 4 and len(set(X)) == 3)
    # The first example is classified wrongly, which is where the two losses differ.
    y = [int(z < 0), rng.randint(0, 1), rng.randint(0, 1)]
    steps = _rosenblatt(w, X, y, eta)
    require(len(set(y)) == 2 and sum(step[3] != 0 for step in steps) == 2)

    output = 1 / (1 + math.exp(-z))
    y_hat, slope = rounded(output, 3), output * (1 - output)
    error = y[0] - output
    delta = rounded(error, 3)
    small = agreed(delta * y_hat * (1 - y_hat), error * slope, 3)
    likelihood, squared = (
        tuple(
            agreed(by_hand, true, 2)
            for by_hand, true in zip(_step(w, x, eta * a), _step(w, x, eta * b))
        )
        for a, b in [(delta, error), (small, error * slope)]
    )

    def update(delta: float) -> str:
        return (
            rf"$(b, w_1, w_2) \leftarrow {show(w)} + {show(eta)} \times "
            rf"{term(delta, 3)} \times {show((1, *x))}$."
        )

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
                {r"$\hat y$": show(y_hat, 3), "cross-entropy": likelihood},
                marks=3,
            ),
            Part(
                "Take the same step with the squared loss "
                r"$\frac{1}{2} (y - \hat y)^2$ in place of the cross-entropy. Give the "
                "new $(b, w_1, w_2)$ to two decimals. Why is this step shorter?",
                blocks(
                    rf"$\delta = (y - \hat y)\, \hat y (1 - \hat y) = {term(delta, 3)} "
                    rf"\times {y_hat:.3f} \times {1 - y_hat:.3f} = {show(small, 3)}$.",
                    update(small),
                    "The step is shorter because this delta also contains the "
                    r"sigmoid's derivative $\hat y (1 - \hat y)$. It is at most 1/4, "
                    "and near 0 when the neuron is saturated.",
                ),
                {"squared loss": squared},
                marks=3,
            ),
            Part(
                r"Now the activation function is the step: $\hat y = 1$ if $z \ge 0$, "
                "and 0 otherwise. Apply Rosenblatt's rule to examples 1, 2 and 3, once "
                "each and in this order. Which examples cause a correction? Give the "
                "final $(b, w_1, w_2)$.",
                blocks(
                    r"Each example adds $\eta\, \delta\, (1, x_1, x_2)$, where "
                    r"$\delta = y - \hat y$.",
                    table(
                        ["Example", "$z$", r"$\hat y$", r"$\delta$", "Weights after"],
                        *steps,
                    ),
                ),
                {
                    "corrections": [step[0] for step in steps if step[3]],
                    "Rosenblatt's rule": steps[-1][-1],
                },
                marks=3,
            ),
        ],
    )
