"""How large a neighborhood is in many dimensions, and what irrelevant features do."""

import math
from fractions import Fraction
from random import Random

from tools.sheets.markup import blocks, show, squares, table
from tools.sheets.problem import Part, Problem, agreed, require, rounded

NAMES, NOISE = "UV", 3


def dimensions(rng: Random) -> Problem:
    n, k = rng.choice([500, 1000, 2000, 4000, 5000]), rng.choice([5, 8, 10, 15, 20, 30])
    few, many = rng.choice([2, 3]), rng.choice([10, 12, 15, 20, 25, 30, 40, 50])
    sides = [rounded((k / n) ** (1 / d), 2) for d in (few, many)]
    parts, d = rng.choice([2, 4, 5]), rng.randint(4, 9)
    side, needed = Fraction(1, parts), k * parts**d

    q, *X = ([rng.randint(0, 9) for _ in range(1 + NOISE)] for _ in range(3))
    V = [[x_j - q_j for x_j, q_j in zip(x, q)] for x in X]
    real, noise = [v[0] ** 2 for v in V], [sum(v_j**2 for v_j in v[1:]) for v in V]
    right, wrong = sorted([0, 1], key=real.__getitem__)
    gain, loss = real[wrong] - real[right], noise[right] - noise[wrong]
    require(3 <= gain < 0.8 * loss)
    s = agreed(math.sqrt(rounded(gain / loss, 3)), math.sqrt(gain / loss), 2)
    totals = [a + b for a, b in zip(real, noise)]
    return Problem(
        "Neighbors in many dimensions",
        4,
        {"n": n, "k": k, "dimensions": [few, many], "a": side, "d": d, "X": X, "q": q},
        "In parts (a) and (b), the training points are distributed uniformly in a cube "
        "of side 1 with $d$ dimensions. A smaller cube of side $a$ lies inside it.",
        [
            Part(
                f"There are $n = {n}$ points. Which side $a$ must the smaller cube "
                f"have, to contain {k} of them on average? Answer for $d = {few}$ and "
                f"for $d = {many}$, to two decimals.",
                f"The smaller cube contains $n a^d$ points on average, so "
                f"$a = ({k}/{n})^{{1/d}} = {show(k / n)}^{{1/d}}$.",
                {"sides": sides},
                marks=2,
            ),
            Part(
                f"Now let $d = {d}$ and $a = {show(side)}$. How many points are needed "
                f"in all, for the smaller cube to contain {k} of them on average?",
                rf"$n = {k}/a^d = {k} \times {parts}^{d} = {needed}$.",
                {"points": needed},
                marks=1,
            ),
            Part(
                blocks(
                    "In another data set, only feature 1 says anything about the "
                    "label. Which of the points U and V is nearer to the query in "
                    "feature 1 alone? Find their squared Euclidean distances $D^2$ to "
                    "the query with all four features. Which is nearer then?",
                    table(
                        ["Feature", 1, 2, 3, 4], *zip([*NAMES, "Query"], *zip(*X, q))
                    ),
                ),
                blocks(
                    "The first term is from feature 1, and the rest is from the "
                    "irrelevant features.",
                    *(
                        f"{name}: $D^2 = {squares(v)} = {a} + {b} = {a + b}$."
                        for name, v, a, b in zip(NAMES, V, real, noise)
                    ),
                ),
                {
                    "by feature 1": NAMES[right],
                    "$D^2$ of U, V": totals,
                    "by all four": NAMES[wrong],
                },
                marks=2,
            ),
            Part(
                "In the data of part (c), we multiply features 2, 3 and 4 by a scale "
                "$s > 0$. At which $s$ are U and V equally far from the query? Give "
                "two decimals.",
                f"We need ${real[0]} + {noise[0]} s^2 = {real[1]} + {noise[1]} s^2$, "
                f"so $s^2 = {gain}/{loss}$. With any smaller scale, {NAMES[right]} is "
                "the nearer point again.",
                {"$s$": s},
                marks=2,
            ),
        ],
    )
