"""Three points, each of which is the nearest under some distance."""

import math
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from tools.sheets.answers import Choice, Numbers, Slips
from tools.sheets.markup import Exact, blocks, show, table
from tools.sheets.problem import Part, Problem, require, rounded

NAMES = "UVW"
DEVIATIONS: list[Exact] = [Fraction(1, 2), 2, 4, 5]
NO_ROOT = "That is the squared distance. Take its square root."

Difference = tuple[int, int]


def _nearest(D: Sequence[float]) -> str:
    first, second, _ = sorted(D)
    require(second - first > 0.05)
    return NAMES[D.index(first)]


def _choice(D: Sequence[float], label: str = "") -> Choice:
    """Return the choice of the nearest point, given the three distances."""
    first, second, last = sorted(NAMES, key=lambda name: D[NAMES.index(name)])
    slips = {
        "That point is the farthest. The nearest has the smallest distance.": last,
        "Another point is nearer under this distance. Compare all three.": second,
    }
    return Choice(first, list(NAMES), label=label, slips=slips)


def _standardizing_slips(V: list[Difference], deviations: list[Exact]) -> Slips:
    def divided(power: int) -> list[float]:
        sd_1, sd_2 = deviations
        return [math.hypot(v_1 / sd_1**power, v_2 / sd_2**power) for v_1, v_2 in V]

    return {
        NO_ROOT: [D**2 for D in divided(1)],
        "Divide each difference by the standard deviation, not by "
        "the variance.": divided(2),
        "Divide each difference by the standard deviation before you square it.": [
            math.sqrt(v_1**2 / deviations[0] + v_2**2 / deviations[1]) for v_1, v_2 in V
        ],
    }


def _mahalanobis_slips(V: list[Difference], a: int, b: int, c: int) -> Slips:
    def with_factor(mixed: int) -> list[float]:
        return [
            math.sqrt(a * v_1**2 + mixed * v_1 * v_2 + c * v_2**2) for v_1, v_2 in V
        ]

    return {
        NO_ROOT: [D**2 for D in with_factor(2 * b)],
        "The term with $v_1 v_2$ occurs twice, once for $M_{12}$ and once "
        "for $M_{21}$.": with_factor(b),
        "Check the sign of the term with $v_1 v_2$. The differences keep "
        "their signs.": with_factor(-2 * b),
        "The entries of $M$ off its diagonal count too. They give a term "
        "with $v_1 v_2$.": with_factor(0),
    }


def distances(rng: Random) -> Problem:
    q = (rng.randint(6, 12), rng.randint(6, 12))
    V = [(rng.randint(-6, 6), rng.randint(-6, 6)) for _ in NAMES]
    require((0, 0) not in V)
    manhattan = [abs(v_1) + abs(v_2) for v_1, v_2 in V]
    chebyshev = [max(abs(v_1), abs(v_2)) for v_1, v_2 in V]

    deviations = rng.sample(DEVIATIONS, 2)
    sd_1, sd_2 = deviations
    scaled = [(Fraction(v_1, sd_1), Fraction(v_2, sd_2)) for v_1, v_2 in V]
    standardized = [rounded(math.hypot(*u), 2) for u in scaled]

    a = rng.randint(1, 5)
    b = rng.choice([-3, -2, -1, 1, 2, 3])
    c = rng.randint(1, 5)
    require(a * c > b * b)  # positive definite
    forms = [a * v_1**2 + 2 * b * v_1 * v_2 + c * v_2**2 for v_1, v_2 in V]
    mahalanobis = [rounded(math.sqrt(form), 2) for form in forms]

    nearest = [_nearest(D) for D in (manhattan, chebyshev, standardized, mahalanobis)]
    require(set(nearest) == set(NAMES))
    X = [(q[0] + v_1, q[1] + v_2) for v_1, v_2 in V]
    names = list(NAMES)

    manhattan_slips: Slips = {
        "Take the absolute value of each difference before you add.": [
            v_1 + v_2 for v_1, v_2 in V
        ],
        "$L_1$ adds the two absolute differences. It does not take "
        "the larger.": chebyshev,
    }
    chebyshev_slips: Slips = {
        "Take the absolute values first, and then the larger one.": [max(v) for v in V],
        r"$L_\infty$ takes the larger absolute difference. It does not "
        "add them.": manhattan,
    }
    return Problem(
        "Four distances",
        2,
        {"X": X, "q": q, "deviations": deviations, "M": [[a, b], [b, c]]},
        blocks(
            rf"The query is $\mathbf{{q}} = {show(q)}$. Measure in the way "
            "described below how far each of these three training points is from the "
            "query, and say which point is nearest.",
            table(["Point", *NAMES], [r"Position $\mathbf{x}$", *X]),
        ),
        [
            Part(
                r"Use the Manhattan distance $L_1$, and then the Chebyshev distance "
                r"$L_\infty$.",
                table(
                    ["Point", *NAMES],
                    [r"$\mathbf{v} = \mathbf{x} - \mathbf{q}$", *V],
                    ["$L_1$, the sum of the absolute differences", *manhattan],
                    [r"$L_\infty$, the largest absolute difference", *chebyshev],
                ),
                {
                    "$L_1$": Numbers(manhattan, items=names, slips=manhattan_slips),
                    "nearest by $L_1$": _choice(manhattan),
                    r"$L_\infty$": Numbers(
                        chebyshev, items=names, slips=chebyshev_slips
                    ),
                    r"nearest by $L_\infty$": _choice(chebyshev),
                },
                marks=2,
                lines=6,
                section="Diamonds and squares",
                alone=True,
            ),
            Part(
                "In the whole training set, feature 1 has the standard deviation "
                f"{show(deviations[0])}, and feature 2 has {show(deviations[1])}. Use "
                "the Euclidean distance after standardizing the points and the query. "
                "Give two decimals.",
                blocks(
                    "The means cancel in each difference, so we only divide each "
                    "difference by its feature's standard deviation. The distance $D$ "
                    "is the square root of the last row.",
                    table(
                        ["Point", *NAMES],
                        ["Standardized differences", *scaled],
                        ["$D^2$", *(u_1**2 + u_2**2 for u_1, u_2 in scaled)],
                    ),
                ),
                {
                    "standardized": Numbers(
                        standardized,
                        2,
                        names,
                        label="Distances after standardizing",
                        slips=_standardizing_slips(V, deviations),
                    ),
                    "nearest then": _choice(
                        standardized, label="Nearest after standardizing"
                    ),
                },
                marks=2,
                lines=6,
                section="The units choose the neighbors",
                alone=True,
            ),
            Part(
                r"Use the Mahalanobis distance $\sqrt{\mathbf{v}^\top M \mathbf{v}}$ "
                r"on the original features, with $\mathbf{v} = \mathbf{x} - \mathbf{q}$"
                rf" and $M = \begin{{pmatrix}} {a} & {b} \\ {b} & {c} \end{{pmatrix}}$."
                " Give two decimals.",
                blocks(
                    "The distance $D$ is the square root of "
                    "$D^2 = M_{11} v_1^2 + 2 M_{12} v_1 v_2 + M_{22} v_2^2$.",
                    table(
                        ["Point", *NAMES],
                        ["$M_{11} v_1^2$", *(a * v_1**2 for v_1, _ in V)],
                        ["$2 M_{12} v_1 v_2$", *(2 * b * v_1 * v_2 for v_1, v_2 in V)],
                        ["$M_{22} v_2^2$", *(c * v_2**2 for _, v_2 in V)],
                        ["$D^2$", *forms],
                    ),
                ),
                {
                    "Mahalanobis": Numbers(
                        mahalanobis,
                        2,
                        names,
                        label="Mahalanobis distances",
                        slips=_mahalanobis_slips(V, a, b, c),
                    ),
                    "nearest by $M$": _choice(mahalanobis),
                },
                marks=3,
                lines=7,
                section="Turn the ellipse",
                alone=True,
            ),
        ],
        fair=all(0 not in v for v in V),
    )
