"""A 2-2-1 network that computes XOR on a rectangle, and its collapse without ReLUs."""

from itertools import pairwise
from random import Random

from tools.sheets.answers import Choice, Numbers, Slips
from tools.sheets.markup import blocks, products, table
from tools.sheets.problem import Part, Problem, require

NAMES = "UVWX"
WEIGHTS = (-3, -2, -1, 1, 2, 3)
BIAS = "yes (with a suitable bias)"
FEW = "yes (four points are so few)"
NO_LINE = "no (its boundary is straight)"
NO_SLOPE = "no (the step has no slope)"
REASONS = (BIAS, FEW, NO_LINE, NO_SLOPE)
WRONG_REASONS = {
    "The bias only shifts the boundary. Sketch the points, and try to place it.": BIAS,
    "Being few is not enough. Sketch the points, and try to separate the classes.": FEW,
    "A slope matters for finding weights. The question is whether any "
    "weights exist.": NO_SLOPE,
}

Unit = tuple[int, ...]  # a bias and two weights


def _unit(rng: Random) -> Unit:
    return tuple(rng.choices(WEIGHTS, k=3))


def _sum(unit: Unit, inputs: tuple[int, int]) -> int:
    return unit[0] + unit[1] * inputs[0] + unit[2] * inputs[1]


def _formula(unit: Unit, *inputs: str) -> str:
    bias, *weights = unit
    formula = str(bias)
    for weight, name in zip(weights, inputs):
        sign = "+" if weight > 0 else "-"
        factor = str(abs(weight)) if abs(weight) > 1 else ""
        formula += f" {sign} {factor} {name}"
    return formula


def hidden_layer(rng: Random) -> Problem:
    left, right = sorted(rng.sample(range(-2, 4), 2))
    low, high = sorted(rng.sample(range(-2, 4), 2))
    X = [(left, low), (right, low), (right, high), (left, high)]
    hidden = [_unit(rng), _unit(rng)]
    output = _unit(rng)
    sums = [(_sum(hidden[0], x), _sum(hidden[1], x)) for x in X]
    codes = [(max(0, z_3), max(0, z_4)) for z_3, z_4 in sums]
    z = [_sum(output, code) for code in codes]
    require(all(a * b < 0 for a, b in pairwise(z)))
    classes = [int(z_5 > 0) for z_5 in z]
    active = sum(o > 0 for code in codes for o in code)

    bias, *mix = output
    biases, from_x_1, from_x_2 = zip(hidden[0], hidden[1])
    b = bias + mix[0] * biases[0] + mix[1] * biases[1]
    w_1 = mix[0] * from_x_1[0] + mix[1] * from_x_1[1]
    w_2 = mix[0] * from_x_2[0] + mix[1] * from_x_2[1]

    sizes = [rng.randint(10, 40), rng.randint(6, 12), rng.randint(3, 5), 1]
    shape = "-".join(str(size) for size in sizes)
    counts = [(d + 1) * d_next for d, d_next in pairwise(sizes)]
    counting = " + ".join(rf"({d} + 1) \times {e}" for d, e in pairwise(sizes))
    edges = sum(d * d_next for d, d_next in pairwise(sizes))

    sum_slips: Slips = {
        "Add the output unit's bias.": [z_5 - bias for z_5 in z],
        "The output unit reads $o_3$ and $o_4$, after the ReLU.": [
            _sum(output, pair) for pair in sums
        ],
    }
    class_slips: Slips = {
        "The class follows the sign of $z_5$: a negative sum gives class 0.": [
            1 - label for label in classes
        ],
    }
    collapse_slips: Slips = {
        "The output unit's own bias is part of $b$.": (
            b - bias,
            w_1,
            w_2,
        ),
        "The hidden units' biases are part of $b$.": (
            bias,
            w_1,
            w_2,
        ),
        "Multiply each hidden sum by its weight into the output unit.": (
            bias + sum(biases),
            sum(from_x_1),
            sum(from_x_2),
        ),
    }
    count_slips: Slips = {
        "Count the biases too.": edges,
        "Each neuron has a bias of its own, not each layer.": edges + len(counts),
        "The inputs have no biases.": sum(counts) + sizes[0],
    }
    return Problem(
        "What a hidden layer adds",
        11,
        {"X": X, "hidden": hidden, "output": output, "sizes": sizes},
        blocks(
            "A 2-2-1 network has the hidden units "
            f"$o_3 = g({_formula(hidden[0], 'x_1', 'x_2')})$ and "
            f"$o_4 = g({_formula(hidden[1], 'x_1', 'x_2')})$. Their activation "
            r"function is the ReLU, $g(z) = \max(0, z)$. The output unit has the sum "
            f"$z_5 = {_formula(output, 'o_3', 'o_4')}$. It predicts class 1 if "
            r"$z_5 \ge 0$, and class 0 otherwise.",
            table(["Point", *NAMES], ["$(x_1, x_2)$", *X]),
        ),
        [
            Part(
                "For each point, find $(o_3, o_4)$, $z_5$ and the predicted class.",
                table(
                    ["Point", *NAMES],
                    ["$(z_3, z_4)$", *sums],
                    ["$(o_3, o_4)$", *codes],
                    ["$z_5$", *z],
                ),
                {
                    "$(o_3, o_4)$": Numbers(
                        codes,
                        items=list(NAMES),
                        slips={"Apply the ReLU to each hidden sum.": sums},
                    ),
                    "$z_5$": Numbers(z, items=list(NAMES), slips=sum_slips),
                    "classes": Numbers(classes, items=list(NAMES), slips=class_slips),
                },
                marks=3,
                lines=5,
                section="The forward pass",
                alone=True,
            ),
            Part(
                "Could a single neuron with a step function give the four points these "
                "same classes, and why? A sketch of the points may help.",
                "The points are the corners of a rectangle, and opposite corners have "
                "the same class, as in XOR. A single neuron has a straight decision "
                "boundary, and no straight line separates these classes.",
                {
                    "one neuron": Choice(
                        NO_LINE,
                        REASONS,
                        listed=True,
                        label="Answer and reason",
                        slips=WRONG_REASONS,
                    )
                },
                marks=1,
                lines=4,
                section="Why can a multilayer network classify nonlinearly?",
            ),
            Part(
                "Make the hidden units linear, so that $g(z) = z$. The network then "
                "collapses into one neuron, with $z_5 = b + w_1 x_1 + w_2 x_2$. Find "
                "$(b, w_1, w_2)$.",
                blocks(
                    "Put the two hidden sums into $z_5$, and collect the terms.",
                    f"$b = {bias} + {products(mix, biases)} = {b}$.",
                    f"$w_1 = {products(mix, from_x_1)} = {w_1}$.",
                    f"$w_2 = {products(mix, from_x_2)} = {w_2}$.",
                ),
                {
                    "$(b, w_1, w_2)$": Numbers(
                        (b, w_1, w_2),
                        items=("$b$", "$w_1$", "$w_2$"),
                        label="The one neuron",
                        slips=collapse_slips,
                    )
                },
                marks=2,
                lines=5,
                section="Why can a multilayer network classify nonlinearly?",
                alone=True,
            ),
            Part(
                f"A fully connected {shape} network has {sizes[0]} inputs and one "
                "output. How many weights does it have, including its biases?",
                "Each neuron has a weight for each unit of the previous layer, and a "
                f"bias: ${counting} = {sum(counts)}$.",
                {
                    "weights": Numbers(
                        sum(counts), label="Number of weights", slips=count_slips
                    )
                },
                marks=1,
                lines=3,
                section="Counting weights",
                alone=True,
            ),
        ],
        fair=active == 2 and 0 not in (left, right, low, high),
    )
