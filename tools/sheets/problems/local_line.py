"""A local line at the edge of the data, beside the weighted average."""

from fractions import Fraction
from random import Random

from tools.sheets.answers import Numbers, Slips
from tools.sheets.markup import blocks, products, show, table, term
from tools.sheets.problem import Part, Problem, agreed, require, rounded

TOTAL = 20  # of the weights, so that the weighted averages are short decimals


def _average_slips(values: list[int], w: list[int]) -> Slips:
    total = sum(w_i * value for w_i, value in zip(w, values))
    return {
        "That is the plain mean. Multiply each value by its weight.": (
            Fraction(sum(values), len(w))
        ),
        "Divide by the sum of the weights, not by the number of points.": (
            Fraction(total, len(w))
        ),
    }


def _slope_slips(dx: list[Fraction], dy: list[Fraction], w: list[int]) -> Slips:
    def slope(power: int) -> Fraction:
        top = sum(w_i**power * a * b for w_i, a, b in zip(w, dx, dy))
        bottom = sum(w_i**power * a * a for w_i, a in zip(w, dx))
        return Fraction(top, bottom)

    return {
        "Both sums in the slope contain the weights $w_i$.": slope(power=0),
        "Use the weights as they are given, without squaring them.": slope(power=2),
        r"The sum of $w_i (x_i - \bar x)^2$ belongs in the denominator.": (
            1 / slope(power=1)
        ),
    }


def local_line(rng: Random) -> Problem:
    x = sorted(rng.sample(range(1, 12), 4))
    at_left = rng.choice([True, False])
    beyond = rng.randint(0, 1)
    q = x[0] - beyond if at_left else x[-1] + beyond
    w = rng.sample(range(1, 11), 3)
    w.append(TOTAL - sum(w))
    w.sort(reverse=at_left)
    require(min(w) > 0)
    require(len(set(w)) == 4)
    y = rng.sample(range(1, 20), 4)
    falling = rng.choice([True, False])
    y.sort(reverse=falling)
    wx = sum(w_i * x_i for w_i, x_i in zip(w, x))
    wy = sum(w_i * y_i for w_i, y_i in zip(w, y))
    require(wx % TOTAL == 0)
    require(2 * wy % TOTAL == 0)

    x_bar, y_bar = Fraction(wx, TOTAL), Fraction(wy, TOTAL)
    dx = [x_i - x_bar for x_i in x]
    dy = [y_i - y_bar for y_i in y]
    top = [w_i * a * b for w_i, a, b in zip(w, dx, dy)]
    bottom = [w_i * a * a for w_i, a in zip(w, dx)]
    exact = sum(top) / sum(bottom)
    reach = q - x_bar
    slope = rounded(exact, 2)
    prediction = agreed(y_bar + slope * reach, y_bar + exact * reach, 2)
    require(abs(slope) > 0.5)
    require(abs(reach) > 1)

    b = rng.choice([-4, -3, -2, 2, 3, 4])

    prediction_slips: Slips = {
        r"That is the line's height at $\bar x$. Follow the line from there to the "
        "query.": y_bar,
        r"The step from the center to the query is $q - \bar x$, "
        r"not $\bar x - q$.": y_bar - exact * reach,
        r"Multiply the slope by $q - \bar x$, not by $q$.": y_bar + exact * q,
    }
    error_slips: Slips = {
        "Check the sign: subtract the true value from the prediction.": b * reach,
        "That is a horizontal distance. The error is a difference in height, so it "
        "depends on the slope.": -reach,
    }
    return Problem(
        "A local line at an edge",
        6,
        {"x": x, "y": y, "w": w, "q": q, "b": b},
        blocks(
            f"The query is $q = {q}$, and the table gives each point's weight for this "
            "query. Locally weighted regression fits the line "
            r"$\beta_0 + \beta_1 (x - q)$ that minimizes $\sum_i w_i r_i^2$, where "
            "$r_i$ is the residual of point $i$. Use the weights as they are given, "
            "without squaring them.",
            table(
                ["$i$", 1, 2, 3, 4],
                ["Input $x_i$", *x],
                ["Output $y_i$", *y],
                ["Weight $w_i$", *w],
            ),
        ),
        [
            Part(
                r"Find the center of weight: the weighted averages $\bar x$ and "
                r"$\bar y$.",
                blocks(
                    rf"$\bar x = ({products(w, x)})/{TOTAL} = {show(x_bar)}$.",
                    rf"$\bar y = ({products(w, y)})/{TOTAL} = {show(y_bar)}$.",
                ),
                {
                    r"$\bar x$": Numbers(x_bar, slips=_average_slips(x, w)),
                    r"$\bar y$": Numbers(y_bar, slips=_average_slips(y, w)),
                },
                marks=2,
                lines=4,
                section="Why a line wins at an edge",
                alone=True,
            ),
            Part(
                r"Find the slope $\beta_1$ of the local line, and its prediction "
                r"$\hat y$ at the query. Give two decimals.",
                blocks(
                    table(
                        ["$i$", 1, 2, 3, 4, "Sum"],
                        [r"$x_i - \bar x$", *dx, ""],
                        [r"$y_i - \bar y$", *dy, ""],
                        [r"$w_i (x_i - \bar x)(y_i - \bar y)$", *top, sum(top)],
                        [r"$w_i (x_i - \bar x)^2$", *bottom, sum(bottom)],
                    ),
                    rf"$\beta_1 = {show(sum(top))}/{show(sum(bottom))} = "
                    f"{show(slope, 2)}$.",
                    rf"$\hat y = \bar y + \beta_1 (q - \bar x) = {show(y_bar)} + "
                    rf"{term(slope, 2)} \times {term(reach)} = {show(prediction, 2)}$.",
                ),
                {
                    r"$\beta_1$": Numbers(slope, 2, slips=_slope_slips(dx, dy, w)),
                    r"$\hat y$": Numbers(prediction, 2, slips=prediction_slips),
                },
                marks=4,
                lines=9,
                section="Why a line wins at an edge",
            ),
            Part(
                "Keep the inputs and the weights, but suppose that the outputs lie "
                f"exactly on a true line with slope {show(b)}. What error does the "
                r"weighted average $\bar y$ then make at the query? Give the "
                "prediction minus the true value.",
                r"The average is the height of the line at $\bar x$, not at $q$. So "
                rf"its error is ${show(b)} \times ({show(x_bar)} - {q}) = "
                f"{show(-b * reach)}$. The local line would make no error.",
                {
                    "error": Numbers(
                        -b * reach,
                        label="Prediction minus true value",
                        slips=error_slips,
                    )
                },
                marks=1,
                lines=3,
                section="Why a line wins at an edge",
            ),
        ],
        fair=0 not in dx + dy,
    )
