"""A kernel regression estimate, and its limits at both extremes of the width."""

import math
from random import Random

from tools.sheets.answers import Numbers, Slips
from tools.sheets.markup import blocks, show, table
from tools.sheets.problem import Part, Problem, agreed, require, rounded


def _weight_slips(D: list[int], K: int) -> Slips:
    return {
        "Square the width too.": [math.exp(-(D_i**2) / K) for D_i in D],
        "Square both the distance and the width.": [math.exp(-D_i / K) for D_i in D],
        "This kernel divides by $K^2$, not by $2K^2$.": [
            math.exp(-(D_i**2) / (2 * K**2)) for D_i in D
        ],
    }


def kernel(rng: Random) -> Problem:
    K = rng.choice([2, 4, 5])
    q = rng.randint(3, 9)
    x = sorted(rng.sample(range(13), 4))
    y = rng.sample(range(1, 10), 4)
    D = [abs(x_i - q) for x_i in x]
    require(x[0] < q < x[-1])
    require(len(set(D)) == 4)
    require(0 < min(D) < max(D) <= 2 * K)

    exponents = [(D_i / K) ** 2 for D_i in D]
    exact = [math.exp(-exponent) for exponent in exponents]
    w = [rounded(w_i, 3) for w_i in exact]
    products = [w_i * y_i for w_i, y_i in zip(w, y)]
    total = sum(w_i * y_i for w_i, y_i in zip(exact, y))
    average = total / sum(exact)
    estimate = agreed(sum(products) / sum(w), average, 2)
    nearest = D.index(min(D))
    mean = sum(y) / 4
    require(abs(estimate - y[nearest]) > 0.1)
    require(abs(estimate - mean) > 0.1)

    estimate_slips: Slips = {
        "Divide the weighted sum by the sum of the weights.": total,
        "Divide by the sum of the weights, not by the number of points.": total / 4,
    }
    narrow_slips: Slips = {
        "All weights tend to 0, but so does their sum. Which weight shrinks most "
        "slowly?": 0,
        "A small width makes the weights very unequal.": mean,
    }
    wide_slips: Slips = {
        "A large width makes the weights almost equal.": y[nearest],
        "The prediction is still divided by the sum of the weights.": sum(y),
    }
    return Problem(
        "A kernel estimate",
        5,
        {"x": x, "y": y, "q": q, "K": K},
        blocks(
            r"Kernel regression gives point $i$ the weight $w_i = \exp(-D^2/K^2)$, "
            f"where $D$ is its distance to the query. The width is $K = {K}$, and the "
            f"query is $q = {q}$.",
            table(["$i$", 1, 2, 3, 4], ["Input $x_i$", *x], ["Output $y_i$", *y]),
        ),
        [
            Part(
                "Find the four weights $w_i$, to three decimals, and the prediction "
                r"$\hat y$, to two.",
                blocks(
                    table(
                        ["$i$", 1, 2, 3, 4, "Sum"],
                        ["$D$", *D, ""],
                        ["$D^2/K^2$", *(show(exponent) for exponent in exponents), ""],
                        ["$w_i$", *w, sum(w)],
                        ["$w_i y_i$", *products, sum(products)],
                        digits=3,
                    ),
                    rf"$\hat y = \sum_i w_i y_i / \sum_i w_i = {sum(products):.3f} / "
                    f"{sum(w):.3f} = {estimate:.2f}$.",
                ),
                {
                    "weights": Numbers(
                        w,
                        3,
                        [f"$w_{i}$" for i in (1, 2, 3, 4)],
                        slips=_weight_slips(D, K),
                    ),
                    "prediction": Numbers(estimate, 2, slips=estimate_slips),
                },
                marks=4,
                lines=9,
                section="Let every point vote",
                alone=True,
            ),
            Part(
                r"What does the prediction $\hat y$ tend to as $K$ shrinks toward 0, "
                "and as $K$ grows without limit? Give two decimals.",
                f"As $K$ shrinks, the nearest point, $x_{nearest + 1} = {x[nearest]}$, "
                "gets almost all the weight. As $K$ grows, every weight tends to 1, "
                rf"and $\hat y$ to the mean, ${sum(y)}/4$.",
                {
                    "narrow": Numbers(
                        y[nearest], 2, label="As $K$ shrinks", slips=narrow_slips
                    ),
                    "wide": Numbers(mean, 2, label="As $K$ grows", slips=wide_slips),
                },
                marks=2,
                lines=4,
                section="Let every point vote",
                alone=True,
            ),
        ],
    )
