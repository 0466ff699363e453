"""A step forward and a step backward through softmax and cross-entropy."""

import math
from fractions import Fraction
from random import Random

from tools.sheets.answers import Numbers
from tools.sheets.markup import Number, blocks, products, show, table, term
from tools.sheets.problem import Part, Problem, agreed, require, rounded

CLASSES = (1, 2, 3)
WEIGHTS = [Fraction(halves, 2) for halves in (-3, -2, -1, 1, 2, 3)]
SUMS = [Fraction(tenths, 10) for tenths in range(-5, 21) if tenths != 0]
RATES = [Fraction(1, 5), Fraction(2, 5), Fraction(1, 2)]
SECTION = "Ten classes and softmax"


def _each(symbol: str) -> list[str]:
    return [f"${symbol}_{k}$" for k in CLASSES]


def _dot(a: list[Fraction], b: list[float]) -> float:
    return sum(a_k * b_k for a_k, b_k in zip(a, b))


def _step(w: list[Fraction], factor: Number, deltas: list[float]) -> list[float]:
    return [w_k + factor * delta for w_k, delta in zip(w, deltas)]


def softmax(rng: Random) -> Problem:
    h = [rng.choice((2, 3)), rng.choice((-1, 1, 2))]
    W = [rng.sample(WEIGHTS, 3) for _ in h]
    z = rng.sample(SUMS, 3)
    b = [z_k - h[0] * w_1 - h[1] * w_2 for z_k, w_1, w_2 in zip(z, *W)]
    require(all(0 < abs(b_k) <= 4 for b_k in b))
    label = rng.choice(CLASSES)
    eta = rng.choice(RATES)

    total = sum(math.exp(z_k) for z_k in z)
    exact = [math.exp(z_k) / total for z_k in z]
    powers = [rounded(math.exp(z_k), 3) for z_k in z]
    y_hat = [agreed(power / sum(powers), p, 3) for power, p in zip(powers, exact)]
    p = exact[label - 1]
    loss = agreed(-math.log(y_hat[label - 1]), -math.log(p), 2)

    y = [int(k == label) for k in CLASSES]
    exact_deltas = [y_k - p_k for y_k, p_k in zip(y, exact)]
    deltas = [rounded(delta, 3) for delta in exact_deltas]
    by_hand = _step(W[0], eta * h[0], deltas)
    stepped = _step(W[0], eta * h[0], exact_deltas)
    new = [agreed(w_k, exact_k, 2) for w_k, exact_k in zip(by_hand, stepped)]
    exact_gradient = -_dot(W[0], exact_deltas)
    gradient = agreed(-_dot(W[0], deltas), exact_gradient, 2)

    sums = []
    updates = []
    terms = []
    for k, b_k, w_1, w_2, z_k, delta, w_k in zip(CLASSES, b, *W, z, deltas, new):
        sums.append(f"$z_{k} = {show(b_k)} + {products((w_1, w_2), h)} = {show(z_k)}$.")
        updates.append(
            rf"$w_{{1{k}}} \leftarrow {show(w_1)} + {show(eta * h[0])} \times "
            f"{term(delta, 3)} = {show(w_k, 2)}$."
        )
        terms.append(w_1 * delta)
    return Problem(
        "Softmax, forward and backward",
        14,
        {"h": h, "W": W, "b": b, "label": label, "eta": eta},
        blocks(
            "A network has one output unit for each of three classes. Unit $k$ "
            "computes $z_k = b_k + w_{1k} h_1 + w_{2k} h_2$ from two hidden outputs. "
            "Softmax turns these sums into the probabilities "
            r"$\hat y_k = e^{z_k} / \sum_j e^{z_j}$. The loss $L$ is the "
            "cross-entropy: minus the natural logarithm of the label's probability. "
            "One example has "
            f"$(h_1, h_2) = {show(tuple(h))}$, and its label is class {label}.",
            table(
                ["Class $k$", *CLASSES],
                ["$b_k$", *b],
                ["$w_{1k}$", *W[0]],
                ["$w_{2k}$", *W[1]],
            ),
        ),
        [
            Part(
                r"Find the three sums $z_k$, the probabilities $\hat y_k$ to three "
                "decimals, and the loss to two.",
                blocks(
                    *sums,
                    r"Softmax divides each $e^{z_k}$ by the sum of all three.",
                    table(
                        ["$k$", *CLASSES, "Sum"],
                        ["$e^{z_k}$", *powers, sum(powers)],
                        [r"$\hat y_k$", *y_hat, 1],
                        digits=3,
                    ),
                    "Only the probability of the label enters the loss: "
                    rf"$L = -\ln({y_hat[label - 1]:.3f}) = {loss:.2f}$.",
                ),
                {
                    "sums": Numbers(
                        z,
                        items=_each("z"),
                        slips={
                            "Add each unit's bias.": [
                                z_k - b_k for z_k, b_k in zip(z, b)
                            ]
                        },
                    ),
                    "probabilities": Numbers(
                        y_hat,
                        3,
                        _each(r"\hat y"),
                        slips={
                            "These are three separate sigmoids. Softmax gives "
                            "probabilities that add up to 1.": [
                                1 / (1 + math.exp(-z_k)) for z_k in z
                            ],
                            "Divide each exponential by the sum of all three.": [
                                math.exp(z_k) for z_k in z
                            ],
                        },
                    ),
                    "loss": Numbers(
                        loss,
                        2,
                        slips={
                            "The loss is *minus* the logarithm.": math.log(p),
                            "Use the natural logarithm, ln.": -math.log10(p),
                            "Use the probability of the label, not the largest "
                            "one.": -math.log(max(exact)),
                        },
                    ),
                },
                marks=4,
                lines=9,
                section=SECTION,
                alone=True,
            ),
            Part(
                r"Find the deltas $\delta_k = -\partial L / \partial z_k$, to three "
                r"decimals. Then find $\partial L / \partial h_1$, to two.",
                blocks(
                    rf"The one-hot targets are ${show(tuple(y))}$, and "
                    r"$\delta_k = y_k - \hat y_k$.",
                    "$h_1$ enters every $z_k$, with the factor $w_{1k}$. So "
                    r"$\partial L / \partial h_1 = -\sum_k w_{1k} \delta_k$.",
                    table(
                        ["$k$", *CLASSES],
                        [r"$\delta_k$", *(show(delta, 3) for delta in deltas)],
                        [r"$w_{1k} \delta_k$", *terms],
                        digits=4,
                    ),
                    f"The last row adds up to {show(sum(terms), 4)}, and we change "
                    "the sign.",
                ),
                {
                    "deltas": Numbers(
                        deltas,
                        3,
                        _each(r"\delta"),
                        slips={
                            "These are the derivatives. A delta has the opposite "
                            "sign.": [-delta for delta in exact_deltas],
                            "The other classes have deltas too, as their sums are in "
                            "the denominator of softmax.": [y_k * (1 - p) for y_k in y],
                        },
                    ),
                    "gradient": Numbers(
                        gradient,
                        2,
                        label=r"$\partial L / \partial h_1$",
                        slips={
                            "A delta is *minus* a derivative.": -exact_gradient,
                            "$h_1$ feeds all three output units, so add three "
                            "terms.": -W[0][label - 1] * (1 - p),
                        },
                    ),
                },
                marks=3,
                lines=7,
                section=SECTION,
            ),
            Part(
                "Take one step of gradient descent on this example, with the learning "
                rf"rate $\eta = {show(eta)}$. Give the new $w_{{11}}$, $w_{{12}}$ and "
                "$w_{13}$, to two decimals.",
                blocks(
                    r"Each weight changes by $\eta\, h_1 \delta_k$, and "
                    rf"$\eta\, h_1 = {show(eta * h[0])}$.",
                    *updates,
                ),
                {
                    "new weights": Numbers(
                        new,
                        2,
                        [f"$w_{{1{k}}}$" for k in CLASSES],
                        slips={
                            "This step raises the loss. Check its sign.": _step(
                                W[0], -eta * h[0], exact_deltas
                            ),
                            "Multiply each delta by the weight's input too.": _step(
                                W[0], eta, exact_deltas
                            ),
                        },
                    )
                },
                marks=2,
                lines=5,
                section=SECTION,
            ),
        ],
        # A factor of 1 would save a step in each update.
        fair=eta * h[0] != 1,
    )
