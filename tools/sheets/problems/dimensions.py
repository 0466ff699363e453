"""How large a neighborhood is in many dimensions, and what irrelevant features do."""

import math
from fractions import Fraction
from random import Random

from tools.sheets.answers import Choice, Numbers, Slips
from tools.sheets.markup import blocks, show, squares, table
from tools.sheets.problem import Part, Problem, agreed, require, rounded

NAMES = "UV"
NOISE = 3  # irrelevant features


def _point(rng: Random) -> list[int]:
    return [rng.randint(0, 9) for _ in range(1 + NOISE)]


def dimensions(rng: Random) -> Problem:
    n = rng.choice([500, 1000, 2000, 4000, 5000])
    k = rng.choice([5, 8, 10, 15, 20, 30])
    few = rng.choice([2, 3])
    many = rng.choice([10, 12, 15, 20, 25, 30, 40, 50])
    sides = [rounded((k / n) ** (1 / d), 2) for d in (few, many)]

    parts = rng.choice([2, 4, 5])
    d = rng.randint(4, 9)
    side = Fraction(1, parts)
    needed = k * parts**d

    q = _point(rng)
    X = [_point(rng) for _ in NAMES]
    real, noise = [], []  # each point's D², from feature 1 and from the others
    workings = []
    for name, x in zip(NAMES, X):
        v = [x_j - q_j for x_j, q_j in zip(x, q)]
        first = v[0] ** 2
        rest = sum(v_j**2 for v_j in v[1:])
        real.append(first)
        noise.append(rest)
        workings.append(
            f"{name}: $D^2 = {squares(v)} = {first} + {rest} = {first + rest}$."
        )
    totals = [first + rest for first, rest in zip(real, noise)]
    right, wrong = sorted([0, 1], key=lambda i: real[i])
    gain = real[wrong] - real[right]
    loss = noise[right] - noise[wrong]
    require(3 <= gain < 0.8 * loss)
    s = agreed(math.sqrt(rounded(gain / loss, 3)), math.sqrt(gain / loss), 2)
    differences = [x_j - q_j for x in X for x_j, q_j in zip(x, q)]
    manhattan = [sum(abs(x_j - q_j) for x_j, q_j in zip(x, q)) for x in X]
    names = list(NAMES)

    side_slips: Slips = {
        "That is the volume of the smaller cube. Its side is the $d$-th root of the "
        "volume.": [
            k / n,
            k / n,
        ],
        "The volume is $a^d$, so take the $d$-th root. Do not divide by $d$.": [
            k / n / few,
            k / n / many,
        ],
    }
    needed_slips: Slips = {
        "That many points put only one point in the smaller cube, on average.": (
            parts**d
        ),
        "The fraction of the points in the smaller cube is $a^d$, not $a$.": k * parts,
    }
    one_feature_slips = {
        "Compare only the differences in feature 1.": NAMES[wrong],
    }
    total_slips: Slips = {
        "Square each difference before you add.": manhattan,
        "Feature 1 counts too.": noise,
    }
    four_feature_slips = {
        "The distance does not know which feature matters. All four "
        "count equally.": NAMES[right],
    }
    scale_slips: Slips = {
        "Multiplying a feature by $s$ multiplies its squared difference by $s^2$.": (
            gain / loss
        ),
        "The scale multiplies features 2, 3 and 4, not feature 1.": (
            math.sqrt(loss / gain)
        ),
    }
    return Problem(
        "Neighbors in many dimensions",
        4,
        {"n": n, "k": k, "dimensions": [few, many], "a": side, "d": d, "X": X, "q": q},
        "Each feature adds a dimension, and changes which points are near.",
        [
            Part(
                f"A cube of side 1 with $d$ dimensions holds $n = {n}$ points, "
                "distributed uniformly. A smaller cube of side $a$ lies inside it. "
                f"Which side must it have, to contain {k} of the points on average? "
                f"Answer for $d = {few}$ and for $d = {many}$, to two decimals.",
                f"The smaller cube contains $n a^d$ points on average, so "
                f"$a = ({k}/{n})^{{1/d}} = {show(k / n)}^{{1/d}}$.",
                {
                    "sides": Numbers(
                        sides,
                        2,
                        [f"$d = {few}$", f"$d = {many}$"],
                        label="The side $a$",
                        slips=side_slips,
                    )
                },
                marks=2,
                lines=3,
                section="How much data would it take?",
                alone=True,
            ),
            Part(
                f"Now let $d = {d}$ and $a = {show(side)}$. How many points are needed "
                f"in all, for the smaller cube to contain {k} of them on average?",
                rf"$n = {k}/a^d = {k} \times {parts}^{d} = {needed}$.",
                {"points": Numbers(needed, label="Points needed", slips=needed_slips)},
                marks=1,
                lines=2,
                section="How much data would it take?",
            ),
            Part(
                blocks(
                    "In a labeled data set, only feature 1 says anything about the "
                    "label. Which of the points U and V is nearer to the query in "
                    "feature 1 alone? Find their squared Euclidean distances $D^2$ to "
                    "the query with all four features. Which is nearer then?",
                    table(
                        ["Feature", 1, 2, 3, 4],
                        ["U", *X[0]],
                        ["V", *X[1]],
                        ["Query", *q],
                    ),
                ),
                blocks(
                    "The first term is from feature 1, and the rest is from the "
                    "irrelevant features.",
                    *workings,
                ),
                {
                    "by feature 1": Choice(
                        NAMES[right],
                        names,
                        label="Nearer in feature 1",
                        slips=one_feature_slips,
                    ),
                    "$D^2$ of U, V": Numbers(
                        totals, items=names, label="$D^2$", slips=total_slips
                    ),
                    "by all four": Choice(
                        NAMES[wrong],
                        names,
                        label="Nearer with all four features",
                        slips=four_feature_slips,
                    ),
                },
                marks=2,
                lines=4,
                section="One irrelevant feature",
                alone=True,
            ),
            Part(
                "Now we multiply features 2, 3 and 4 of U, of V and of the query "
                "by a scale $s > 0$. At which $s$ are U and V equally far "
                "from the query? Give two decimals.",
                f"We need ${real[0]} + {noise[0]} s^2 = {real[1]} + {noise[1]} s^2$, "
                f"so $s^2 = {gain}/{loss}$. With any smaller scale, {NAMES[right]} is "
                "the nearer point again.",
                {"$s$": Numbers(s, 2, slips=scale_slips)},
                marks=2,
                lines=4,
                section="One irrelevant feature",
            ),
        ],
        fair=0 not in differences,
    )
