"""Weights for a threshold unit, and the proof that some functions have none."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from random import Random

from tools.sheets.answers import Condition, Numbers, Selection, Weights
from tools.sheets.markup import Exact, Row, blocks, show, table
from tools.sheets.problem import Part, Problem

Case = tuple[int, ...]

CASES: list[Case] = list(product((0, 1), repeat=3))
NUMBERS = list(range(1, len(CASES) + 1))
WEIGHTS = ["$b$", "$w_1$", "$w_2$", "$w_3$", "$w_4$"]
XOR = "One neuron cannot learn XOR"


def _dot(w: Sequence[int], x: Case) -> int:
    return sum(w_j * x_j for w_j, x_j in zip(w, x))


def _solved(
    w: list[int], inputs: list[Case], name: str, outputs: list[int]
) -> tuple[str, Weights]:
    """Find a bias for weights that put the cases in the right order.

    Return the working, and the answer that accepts all right weights.
    """
    sums = [_dot(w, x) for x in inputs]
    lowest = min(total for total, output in zip(sums, outputs) if output == 1)
    b = Fraction(1, 2) - lowest
    working = blocks(
        table(
            ["Case", *NUMBERS], [r"$\sum_j w_j x_j$", *sums], [f"${name}$", *outputs]
        ),
        f"The sum is at least {show(lowest)} where ${name} = 1$, and at most "
        f"{show(lowest - 1)} elsewhere. So $b = {show(b)}$ separates the two groups. "
        "Any weights that give all eight outputs are right.",
    )
    conditions = []
    for number, x, output in zip(NUMBERS, inputs, outputs):
        advice = (
            f"In case {number}, with the inputs {show(x)}, your unit gives "
            f"{1 - output}, but ${name}$ is {output}."
        )
        conditions.append(Condition((1, *x), ">=" if output else "<", advice))
    example: tuple[Exact, ...] = (b, *w)
    items = WEIGHTS[: len(example)]
    return working, Weights(example, items, conditions, label=f"Weights for ${name}$")


def _written(factors: Sequence[int]) -> str:
    """Write the sum of b, w₁, w₂ and w₃ with these factors, in TeX."""
    terms = []
    for factor, name in zip(factors, ["b", "w_1", "w_2", "w_3"]):
        if factor != 0:
            terms.append(name if factor == 1 else f"{factor} {name}")
    return " + ".join(terms)


def _choose_weights(w: list[int], F: list[int]) -> Part:
    effects = ["raises" if w_j > 0 else "lowers" for w_j in w]
    strongest = [abs(w_j) for w_j in w].index(2) + 1
    working, answer = _solved(w, CASES, "F", F)
    return Part(
        "Choose $b$, $w_1$, $w_2$ and $w_3$ so that the unit's output equals $F$ in "
        "all eight cases.",
        blocks(
            "Compare two cases that differ in only one input. Where $F$ changes at "
            f"all, going from 0 to 1 in $x_1$ {effects[0]} it, in $x_2$ {effects[1]} "
            f"it, and in $x_3$ {effects[2]} it. This gives the signs of the weights. "
            f"The input $x_{strongest}$ changes $F$ in "
            "three of its four pairs of cases, and the others in only one. So give it "
            f"a larger weight, and try $(w_1, w_2, w_3) = {show(tuple(w))}$.",
            working,
        ),
        {"weights for $F$": answer},
        marks=3,
        lines=9,
        section="Weighted sum and activation",
        alone=True,
    )


def _contradiction(G: list[int], face: list[int]) -> Part:
    """Ask for the four cases, numbered in `face`, on which G is like XOR."""
    ones = [number for number in face if G[number - 1] == 1]
    zeros = [number for number in face if G[number - 1] == 0]
    total = (2, *(a + b for a, b in zip(CASES[ones[0] - 1], CASES[ones[1] - 1])))
    rows: list[Row] = []
    for number in ones + zeros:
        relation = r"\ge" if number in ones else "<"
        z = _written((1, *CASES[number - 1]))
        rows.append([number, G[number - 1], f"${z} {relation} 0$"])
    return Part(
        "No such unit computes $G$. To prove it, find two cases with $G = 1$ and two "
        "with $G = 0$, such that adding the $z$ of the first two gives the same "
        "expression as adding the $z$ of the other two. Which four cases are they? "
        "By which numbers are $b$, $w_1$, $w_2$ and $w_3$ multiplied in that "
        "expression?",
        blocks(
            "Look for four cases in which one input is fixed, and $G$ is XOR of the "
            "other two inputs, or its opposite.",
            table(["Case", "$G$", "What $z$ must satisfy"], *rows),
            rf"Adding the first two gives ${_written(total)} \ge 0$. Adding the last "
            f"two gives ${_written(total)} < 0$. No weights satisfy both.",
        ),
        {
            "cases": Selection(face, NUMBERS, label="The four cases"),
            "factors": Numbers(
                total,
                items=WEIGHTS[:4],
                label="The number that multiplies each",
                slips={
                    "Each of the two sums $z$ contains the bias.": (1, *total[1:]),
                    "Add the $z$ of two cases, not of all four.": tuple(
                        2 * factor for factor in total
                    ),
                },
            ),
        },
        marks=3,
        lines=9,
        section=XOR,
        alone=True,
    )


def _add_a_product(w: list[int], i: int, j: int, G: list[int]) -> Part:
    inputs = [(*x, x[i] * x[j]) for x in CASES]
    working, answer = _solved(w, inputs, "G", G)
    x_i, x_j, x_k = (f"x_{index + 1}" for index in (i, j, 3 - i - j))
    differ = "differ" if w[i] > 0 else "are equal"
    value = int(w[3 - i - j] > 0)
    joined = "and" if sum(G) == 2 else "or"
    return Part(
        f"Give the unit a fourth input, the product $x_4 = {x_i} {x_j}$, with the "
        "weight $w_4$. Choose the bias and the four weights so that its output equals "
        "$G$ in all eight cases.",
        blocks(
            f"$G$ is 1 when ${x_i}$ and ${x_j}$ {differ}, {joined} ${x_k} = {value}$. "
            f"The sum ${x_i} + {x_j} - 2 x_4$ is 1 if they differ, and 0 if they are "
            f"equal. Give this sum and ${x_k}$ the signs that favor $G = 1$: "
            f"$(w_1, w_2, w_3, w_4) = {show(tuple(w))}$.",
            working,
        ),
        {"weights for $G$": answer},
        marks=3,
        lines=8,
        section=XOR,
        alone=True,
    )


def threshold(rng: Random) -> Problem:
    # F is "one input, and one of the other two", or the same with "and" and "or"
    # exchanged. Any input may be negated.
    w = [size * rng.choice((-1, 1)) for size in rng.sample((2, 1, 1), 3)]
    highest = max(_dot(w, x) for x in CASES)
    slack = rng.choice((1, 2))
    F = [int(_dot(w, x) >= highest - slack) for x in CASES]

    # G joins XOR of inputs i and j, or its opposite, to input k by "and" or "or".
    k = rng.randrange(3)
    i, j = (index for index in range(3) if index != k)
    differ = rng.choice((False, True))
    value = rng.choice((0, 1))
    needed = rng.choice((1, 2))
    G = [int(((x[i] != x[j]) == differ) + (x[k] == value) >= needed) for x in CASES]
    fixed = value if needed == 2 else 1 - value
    face = [number for number, x in zip(NUMBERS, CASES) if x[k] == fixed]
    sign = 1 if differ else -1
    with_product = [sign, sign, sign, -2 * sign]
    with_product[k] = 1 if value == 1 else -1

    columns: list[Row] = [[f"$x_{m + 1}$", *(x[m] for x in CASES)] for m in range(3)]
    return Problem(
        "Weights for a threshold unit",
        10,
        {"X": CASES, "F": F, "G": G, "product": (i + 1, j + 1)},
        blocks(
            "A *threshold unit* is a neuron with a step function. It computes "
            r"$z = b + w_1 x_1 + w_2 x_2 + w_3 x_3$, and outputs 1 if $z \ge 0$, and 0 "
            "otherwise. Each input is 0 or 1, so there are eight cases. The table "
            "gives two functions of the inputs, $F$ and $G$.",
            table(["Case", *NUMBERS], *columns, ["$F$", *F], ["$G$", *G]),
        ),
        [
            _choose_weights(w, F),
            _contradiction(G, face),
            _add_a_product(with_product, i, j, G),
        ],
    )
