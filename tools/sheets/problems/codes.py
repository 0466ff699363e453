"""The codes of a 4-2-4 network, one output that reads them, and a second code."""

import math
from random import Random

from tools.sheets.answers import Choice, Numbers, Slips
from tools.sheets.markup import blocks, show, table, term
from tools.sheets.problem import Part, Problem, agreed, require, rounded

PATTERNS = range(1, 5)
CORNERS = [(0, 0), (0, 1), (1, 0), (1, 1)]
NO_SIGMOID = "That is the weighted sum. Apply the sigmoid to it."


def _sigmoid(z: float) -> float:
    return 1 / (1 + math.exp(-z))


def _sum_near(rng: Random, bit: int) -> float:
    """Draw a sum whose sigmoid is near the bit."""
    size = rng.randint(2, 8) / 2
    return size if bit == 1 else -size


def _code_slips(W: list[list[float]], sums: list[tuple[float, float]]) -> Slips:
    return {
        "Add the bias to the weight.": [
            (_sigmoid(w_1), _sigmoid(w_2)) for w_1, w_2 in W
        ],
        NO_SIGMOID: sums,
        "Check the sign in $e^{-z}$.": [
            (_sigmoid(-z_1), _sigmoid(-z_2)) for z_1, z_2 in sums
        ],
    }


def codes(rng: Random) -> Problem:
    corners = rng.sample(CORNERS, 4)
    b = rng.choices([-2, -1, 1, 2], k=2)
    sums = [(_sum_near(rng, bit_1), _sum_near(rng, bit_2)) for bit_1, bit_2 in corners]
    W = [[z_1 - b[0], z_2 - b[1]] for z_1, z_2 in sums]
    exact_H = [(_sigmoid(z_1), _sigmoid(z_2)) for z_1, z_2 in sums]
    H = [(rounded(h_1, 2), rounded(h_2, 2)) for h_1, h_2 in exact_H]

    sizes = rng.sample(range(3, 9), 2)
    u = [rng.choice([-1, 1]) * size for size in sizes]
    bias = rng.randint(2, 3) - sum(max(u_j, 0) for u_j in u)
    z = [bias + u[0] * h_1 + u[1] * h_2 for h_1, h_2 in H]
    exact_z = [bias + u[0] * h_1 + u[1] * h_2 for h_1, h_2 in exact_H]
    require(bias != 0)
    require(sum(z_k > 0 for z_k in z) == 1)
    require(all(abs(z_k) > 0.3 for z_k in z))
    on = z.index(max(z))
    output = agreed(_sigmoid(z[on]), _sigmoid(exact_z[on]), 2)

    # Equal or opposite sums need the calculator only once.
    sigmoids = len({abs(z_j) for pair in sums for z_j in pair})

    j = rng.choice([0, 1])
    h_j = f"h_{j + 1}"
    new_code = list(H[0])
    new_code[j] = round(1 - new_code[j], 2)
    new_u = list(u)
    new_u[j] = -u[j]
    negated = list(exact_H[0])
    negated[j] = -negated[j]
    at_corner = bias + u[0] * corners[on][0] + u[1] * corners[on][1]

    pattern_slips = {
        "The output is above 1/2 where the weighted sum, with its bias, "
        "is positive.": z.index(min(z)) + 1,
    }
    output_slips: Slips = {
        NO_SIGMOID: exact_z[on],
        "Add the output unit's bias.": _sigmoid(exact_z[on] - bias),
        "Use the code as it is, without rounding it to 0 and 1.": _sigmoid(at_corner),
    }
    new_code_slips: Slips = {
        "The sum changes its sign, but a sigmoid is never negative.": tuple(negated),
        "Only one hidden unit changes.": tuple(1 - h for h in exact_H[0]),
    }
    weight_slips: Slips = {
        "The changed unit is high where it was low. Its weight must undo that.": (
            tuple(u)
        ),
        "The weight from the other hidden unit has nothing to undo.": (
            -u[0],
            -u[1],
        ),
    }
    bias_slips: Slips = {
        "Write the old value of the hidden unit in terms of the new one. A constant is "
        "left over, which the bias must take.": bias,
        "Check the sign of the constant that the bias takes.": bias - u[j],
    }
    return Problem(
        "The codes of a hidden layer",
        15,
        {"W": W, "b": b, "u": u, "bias": bias, "unit": j + 1},
        blocks(
            "A 4-2-4 network has been trained to copy four patterns. In pattern $i$, "
            "input $i$ is 1 and the other inputs are 0. All hidden and output units "
            "use the sigmoid $g(z) = 1/(1 + e^{-z})$. The table gives the weights and "
            "biases of the two hidden units.",
            table(
                ["Weight from input", *PATTERNS, "Bias"],
                ["To $h_1$", *(w[0] for w in W), b[0]],
                ["To $h_2$", *(w[1] for w in W), b[1]],
            ),
        ),
        [
            Part(
                "Find the code $(h_1, h_2)$ of each pattern, to two decimals.",
                blocks(
                    "Only one input is on, so each sum is one weight plus the bias.",
                    table(["Pattern", *PATTERNS], ["The two sums", *sums]),
                    f"Apply the sigmoid to each: $g({show(sums[0][0])}) = "
                    f"{H[0][0]:.2f}$, and so on. The four codes lie near four "
                    "different corners of a square.",
                ),
                {
                    "codes": Numbers(
                        H,
                        2,
                        [f"pattern {i}" for i in PATTERNS],
                        label="Codes $(h_1, h_2)$",
                        slips=_code_slips(W, sums),
                    )
                },
                marks=3,
                lines=6,
                section="Can this be learned?",
                alone=True,
            ),
            Part(
                f"One of the output units has the weight {show(u[0])} from $h_1$, the "
                f"weight {show(u[1])} from $h_2$, and the bias {show(bias)}. For which "
                "pattern is its output above 1/2? Find that output, to two decimals.",
                blocks(
                    table(["Pattern", *PATTERNS], ["The unit's sum $z$", *z], digits=2),
                    f"Only pattern {on + 1} gives a positive sum, and "
                    f"$g({z[on]:.2f}) = {output:.2f}$.",
                ),
                {
                    "pattern": Choice(on + 1, list(PATTERNS), slips=pattern_slips),
                    "output": Numbers(output, 2, slips=output_slips),
                },
                marks=2,
                lines=5,
                section="Can this be learned?",
            ),
            Part(
                f"We reverse the signs of the four weights into ${h_j}$, and of its "
                "bias. What is the code of pattern 1 now, to two decimals? Which "
                "weights and bias must that output unit now have, to give the same "
                "output as before for every input?",
                blocks(
                    rf"Since $g(-z) = 1 - g(z)$, the new value is "
                    rf"$\tilde{{h}}_{j + 1} = 1 - {h_j}$.",
                    rf"The output's sum contains ${show(u[j])} {h_j} = {show(u[j])} "
                    rf"(1 - \tilde{{h}}_{j + 1})$. So this weight changes its sign, "
                    f"and the bias becomes ${show(bias)} + {term(u[j])}$.",
                ),
                {
                    "new code": Numbers(
                        tuple(new_code),
                        2,
                        ("$h_1$", "$h_2$"),
                        label="New code of pattern 1",
                        slips=new_code_slips,
                    ),
                    "weights": Numbers(
                        tuple(new_u),
                        items=("from $h_1$", "from $h_2$"),
                        label="The output unit's new weights",
                        slips=weight_slips,
                    ),
                    "bias": Numbers(
                        bias + u[j], label="Its new bias", slips=bias_slips
                    ),
                },
                marks=3,
                lines=5,
                section="Can this be learned?",
            ),
        ],
        fair=sigmoids == 5,
    )
