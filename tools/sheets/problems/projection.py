"""A linear autoencoder with a code of one number, which projects onto a line."""

import math
from fractions import Fraction
from random import Random

from tools.sheets.answers import Choice, Numbers, Slips, other
from tools.sheets.markup import added, blocks, show, squares, table, term
from tools.sheets.problem import Part, Problem, require

NAMES = "UVWX"
FEATURES = ("feature 1", "feature 2")
RIVALS = ("first", "second")
NO_MEAN = "That is the sum over the four points. Divide it by 4."
DIRECTIONS = [(3, 4), (4, 3), (3, -4), (4, -3)]  # each has length 5


def projection(rng: Random) -> Problem:
    mean = (rng.randint(4, 9), rng.randint(4, 9))
    v = tuple(Fraction(v_j, 5) for v_j in rng.choice(DIRECTIONS))
    centered = [(rng.randint(-4, 4), rng.randint(-4, 4)) for _ in NAMES[1:]]
    # The last point makes the four add up to 0.
    centered.append((-sum(a for a, _ in centered), -sum(b for _, b in centered)))
    require(len(set(centered)) == 4)
    require(all(0 < max(abs(a), abs(b)) <= 4 for a, b in centered))
    X = [(mean[0] + a, mean[1] + b) for a, b in centered]

    h = [a * v[0] + b * v[1] for a, b in centered]
    rebuilt = tuple(m + h[0] * v_j for m, v_j in zip(mean, v))
    differences = [x_j - r_j for x_j, r_j in zip(X[0], rebuilt)]
    error = sum(d * d for d in differences)
    lengths = [a * a + b * b for a, b in centered]
    total = Fraction(sum(lengths), 4)
    variance = Fraction(sum(h_i**2 for h_i in h), 4)
    mean_error = total - variance
    require(h[0] != 0)
    require(error != 0)
    require(variance > total / 2)

    j = rng.choice([0, 1])  # the feature that the second autoencoder copies
    axis = (1, 0) if j == 0 else (0, 1)
    lost = [point[1 - j] for point in centered]
    rival = Fraction(sum(d * d for d in lost), 4)
    require(abs(rival - mean_error) > 0.2)
    if rival < mean_error:
        smaller = "second"
    else:
        # Left alone, the axis would so rarely win that part (d) could be guessed.
        require(rng.random() < 0.3)
        smaller = "first"
    copied = Fraction(sum(point[j] ** 2 for point in centered), 4)

    code_slips: Slips = {
        "Subtract the mean from each point first.": [a * v[0] + b * v[1] for a, b in X],
        r"Check the sign: the code uses $\mathbf{x} - \bar{\mathbf{x}}$.": [
            -h_i for h_i in h
        ],
    }
    error_slips: Slips = {
        "The error is a squared distance. Do not take its root.": math.sqrt(error),
        "Compare the point with its reconstruction, not with the mean.": lengths[0],
    }
    variance_slips: Slips = {
        NO_MEAN: 4 * variance,
        "Divide by 4, not by 3.": variance * 4 / 3,
    }
    mean_error_slips: Slips = {
        NO_MEAN: 4 * mean_error,
        "That is the whole variance of the points. The codes keep a part of it.": total,
        "Sum over both features, and average only over the points.": mean_error / 2,
    }
    rival_slips: Slips = {
        NO_MEAN: 4 * rival,
        r"The feature along $\mathbf{v}$ is copied exactly. The error comes from the "
        "other.": copied,
    }
    smaller_slips = {
        "Find both mean errors, and compare them. A slanted line is not always better "
        "than an axis, nor always worse.": other(RIVALS, smaller),
    }
    return Problem(
        "A code of one number",
        16,
        {"X": X, "v": v, "axis": axis},
        blocks(
            r"A linear autoencoder gives a point $\mathbf{x}$ the code "
            r"$h = (\mathbf{x} - \bar{\mathbf{x}}) \cdot \mathbf{v}$, and reconstructs "
            r"it as $\hat{\mathbf{x}} = \bar{\mathbf{x}} + h\, \mathbf{v}$. Here "
            r"$\bar{\mathbf{x}}$ is the mean of the four points below, and "
            rf"$\mathbf{{v}} = {show(v)}$ has length 1. A point's reconstruction error "
            "is the squared error, summed over both features.",
            table(["Point", *NAMES], [r"$\mathbf{x}$", *X]),
        ),
        [
            Part(
                r"Find $\bar{\mathbf{x}}$, and the code of each point.",
                table(
                    ["Point", *NAMES],
                    [r"$\mathbf{x} - \bar{\mathbf{x}}$", *centered],
                    ["$h$", *h],
                ),
                {
                    "mean": Numbers(
                        mean,
                        items=FEATURES,
                        slips={NO_MEAN: (4 * mean[0], 4 * mean[1])},
                    ),
                    "codes": Numbers(h, items=list(NAMES), slips=code_slips),
                },
                marks=2,
                lines=5,
                section="Principal component analysis",
                alone=True,
            ),
            Part(
                "Find the reconstruction of U, and its reconstruction error.",
                blocks(
                    rf"$\hat{{\mathbf{{x}}}} = {show(mean)} + {term(h[0])} \times "
                    f"{show(v)} = {show(rebuilt)}$.",
                    f"The error is ${squares(differences)} = {show(error)}$.",
                ),
                {
                    "reconstruction": Numbers(
                        rebuilt,
                        items=FEATURES,
                        slips={"Add the mean again.": tuple(h[0] * v_j for v_j in v)},
                    ),
                    "its error": Numbers(error, slips=error_slips),
                },
                marks=2,
                lines=4,
                section="Principal component analysis",
            ),
            Part(
                "Find the variance of the four codes (divide by 4), and the mean "
                "reconstruction error of the four points.",
                blocks(
                    f"The codes have mean 0, so their variance is $[{squares(h)}]/4 = "
                    f"{show(variance)}$.",
                    "By Pythagoras' theorem, the variance and the mean error add up to "
                    r"the mean squared length of $\mathbf{x} - \bar{\mathbf{x}}$, "
                    f"which is $({added(lengths)})/4 = {show(total)}$. So the mean "
                    f"error is ${show(total)} - {show(variance)} = "
                    f"{show(mean_error)}$.",
                ),
                {
                    "variance": Numbers(variance, slips=variance_slips),
                    "mean error": Numbers(mean_error, slips=mean_error_slips),
                },
                marks=2,
                lines=5,
                section="Principal component analysis",
            ),
            Part(
                r"A second autoencoder uses the same $\bar{\mathbf{x}}$, and "
                rf"$\mathbf{{v}} = {show(axis)}$. Find its mean reconstruction error. "
                "Which of the two has the smaller mean error?",
                f"It copies feature {j + 1} exactly, and replaces feature {2 - j} by "
                f"its mean. So its mean error is $[{squares(lost)}]/4 = "
                f"{show(rival)}$.",
                {
                    "error of the second": Numbers(
                        rival, label="Mean error of the second", slips=rival_slips
                    ),
                    "smaller": Choice(
                        smaller,
                        RIVALS,
                        label="Which has the smaller mean error?",
                        slips=smaller_slips,
                    ),
                },
                marks=2,
                lines=3,
                section="Principal component analysis",
            ),
        ],
        fair=0 not in h and all(0 not in point for point in centered),
    )
