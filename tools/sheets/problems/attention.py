"""Scaled dot-product attention for one query and three keys."""

import math
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from tools.sheets.answers import Choice, Numbers
from tools.sheets.markup import Exact, Number, blocks, show, table, term
from tools.sheets.problem import Part, Problem, agreed, require, rounded

KEYS = (1, 2, 3)
D = 4  # numbers in a key, so that the scores are divided by 2
ENTRIES = (-2, -1, 1, 2, 3)
TENTHS = (-8, -6, -4, -2, 2, 4, 6, 8)
SECTION = "Scaled dot-product attention"

Vector = tuple[Exact, ...]


def _dot(a: Sequence[Number], b: Sequence[Number]) -> Number:
    return sum(a_j * b_j for a_j, b_j in zip(a, b))


def _softmax(z: Sequence[Number]) -> list[float]:
    total = sum(math.exp(z_i) for z_i in z)
    return [math.exp(z_i) / total for z_i in z]


def _average(a: Sequence[Number], V: list[Vector]) -> tuple[Number, ...]:
    return tuple(_dot(a, column) for column in zip(*V))


def _limits(q: Vector, X: list[Vector], V: list[Vector]) -> Part:
    dots = [_dot(q, x) for x in X]
    D2 = [sum((x_j - q_j) ** 2 for x_j, q_j in zip(x, q)) for x in X]
    require(len(set(D2)) == 3)
    best = dots.index(max(dots))
    nearest = D2.index(min(D2))
    require(nearest != best)
    return Part(
        "The query is multiplied by a positive number that grows without limit. What "
        "does the output tend to? With the original query, which key would get the "
        "largest weight if the score were $-D^2$, where $D$ is the Euclidean distance?",
        blocks(
            table(
                ["Key", *KEYS],
                [r"$\mathbf{q} \cdot \mathbf{x}_i$", *dots],
                ["$D^2$", *D2],
            ),
            "A longer query multiplies the differences between the scores, like a "
            f"lower temperature. Key {best + 1} has the largest dot product, so it "
            "gets all the weight, and the output tends to its value.",
            f"By distance, key {nearest + 1} wins. The two scores disagree because "
            "the keys differ in length: only the distance subtracts each key's "
            "squared length from its score.",
        ),
        {
            "limit": Numbers(
                V[best],
                items=[r"$\hat y_1$", r"$\hat y_2$"],
                label="The output tends to",
                slips={
                    "The largest score wins, and that need not be the nearest key.": V[
                        nearest
                    ]
                },
            ),
            "key by distance": Choice(
                nearest + 1,
                KEYS,
                label="Key with the largest weight by distance",
                slips={
                    "This key has the largest dot product. Compute the distances.": best
                    + 1,
                    "The score is *minus* the squared distance.": D2.index(max(D2)) + 1,
                },
            ),
        },
        marks=2,
        lines=8,
        section="The dot product as a distance",
        alone=True,
    )


def attention(rng: Random) -> Problem:
    # With whole numbers alone, a few sets of weights would keep returning.
    entries = [*rng.choices((-1, 1, 2), k=D - 1), Fraction(rng.choice(TENTHS), 10)]
    q = tuple(rng.sample(entries, D))
    X: list[Vector] = [tuple(rng.choices(ENTRIES, k=D)) for _ in KEYS]
    dots = [sum(q_j * x_j for q_j, x_j in zip(q, x)) for x in X]
    low, middle, high = sorted(dots)
    require(low < middle < high - Fraction(1, 2) and high - low <= 5)
    require(low >= -2 and high <= 7)
    V: list[Vector] = [tuple(rng.sample(range(1, 10), 2)) for _ in KEYS]
    require(len(set(V)) == 3)

    z = [Fraction(dot, 2) for dot in dots]
    exact = _softmax(z)
    powers = [rounded(math.exp(z_i), 3) for z_i in z]
    a = [agreed(power / sum(powers), a_i, 3) for power, a_i in zip(powers, exact)]
    pairs = zip(_average(a, V), _average(exact, V))
    output = tuple(agreed(by_hand, exact_j, 2) for by_hand, exact_j in pairs)

    sums = []
    for j, (column, result) in enumerate(zip(zip(*V), output), 1):
        terms = " + ".join(rf"{term(a_i, 3)} \times {v}" for a_i, v in zip(a, column))
        sums.append(rf"$\hat y_{j} = {terms} = {result:.2f}$.")
    unscaled = r"Divide the dot products by $\sqrt d$ first."
    return Problem(
        "One query and three keys",
        20,
        {"q": q, "X": X, "V": V},
        blocks(
            r"Scaled dot-product attention gives key $i$ the score "
            r"$z_i = \mathbf{q} \cdot \mathbf{x}_i / \sqrt d$, where $d$ is the number "
            "of entries in a key. Softmax turns the scores into the weights "
            r"$a_i = e^{z_i} / \sum_j e^{z_j}$, with which the values are averaged. "
            rf"The query is $\mathbf{{q}} = {show(q)}$.",
            table(
                ["$i$", r"Key $\mathbf{x}_i$", r"Value $\mathbf{v}_i$"],
                *zip(KEYS, X, V),
            ),
        ),
        [
            Part(
                "Find the three scores, and the three weights to three decimals.",
                blocks(
                    rf"Here $d = {D}$, so we divide each dot product by 2. Each weight "
                    "is $e^{z_i}$ divided by the sum of all three.",
                    table(
                        ["$i$", *KEYS, "Sum"],
                        [r"$\mathbf{q} \cdot \mathbf{x}_i$", *dots, ""],
                        ["$z_i$", *z, ""],
                        ["$e^{z_i}$", *powers, sum(powers)],
                        ["$a_i$", *a, 1],
                        digits=3,
                    ),
                ),
                {
                    "scores": Numbers(
                        z,
                        items=[f"$z_{i}$" for i in KEYS],
                        slips={
                            r"These are the dot products. Divide by $\sqrt d$.": dots,
                            r"Divide by $\sqrt d$, not by $d$.": [z_i / 2 for z_i in z],
                        },
                    ),
                    "weights": Numbers(
                        a,
                        3,
                        [f"$a_{i}$" for i in KEYS],
                        slips={
                            unscaled: _softmax(dots),
                            "Divide each exponential by the sum of all three.": [
                                math.exp(z_i) for z_i in z
                            ],
                        },
                    ),
                },
                marks=4,
                lines=8,
                section=SECTION,
                alone=True,
            ),
            Part(
                r"Find the output $\hat{\mathbf{y}}$, to two decimals.",
                blocks("The output is the weighted average of the values.", *sums),
                {
                    "output": Numbers(
                        output,
                        2,
                        [r"$\hat y_1$", r"$\hat y_2$"],
                        slips={
                            unscaled: _average(_softmax(dots), V),
                            "Multiply the values by the weights, not by the "
                            "scores.": _average(z, V),
                        },
                    )
                },
                marks=2,
                lines=4,
                section=SECTION,
            ),
            _limits(q, X, V),
        ],
        fair=0 not in z,
    )
